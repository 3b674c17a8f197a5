/** Changing who plays a seat, and on which device. */

import { atTable, takeSeat } from "../app/api.js";
import { button, closeButton } from "../app/buttons.js";
import { ask, attempt, openDialog } from "../app/dialogs.js";
import { botLevels, gameCalled } from "../app/games.js";
import { botLabel, t } from "../app/words.js";
import { robotFor } from "../art/icons.js";
import { isForPerson } from "../table/company.js";
import { html } from "../vendor/lit-html.js";
import { shutDoor } from "./door.js";
import { linkField } from "./link.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Stage } from "../table/stage.js" */

/** @typedef {[picture: IconName, label: string, act: () => Promise<unknown>]} Change */

/**
 * @param {Stage} stage
 * @param {{pig: number, name?: string}} newcomer
 */
export async function sitDown({ position, company }, newcomer) {
  await takeSeat(position.id, "/seats", newcomer);
  company.line?.reconnect();
}

/**
 * Bring a person's seat to this device, from another or from the bot that stands in.
 * @param {Stage} stage
 * @param {number} seat
 */
export async function playHere({ position, company }, seat) {
  const { code } = await atTable("POST", position.id, `/seats/${seat}/hand-overs`);
  await takeSeat(position.id, "/claims", { code });
  company.line?.reconnect();
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
async function moveElsewhere(stage, seat) {
  const offer = () => atTable("POST", stage.position.id, `/seats/${seat}/hand-overs`);
  let offered = await offer();
  const changes = stage.seatChanges[seat];
  await openDialog(
    () => stage.words.say("seat.move.title", { seat }),
    (close, redraw) => {
      if (stage.seatChanges[seat] !== changes) close();
      const offerAgain = async () => {
        offered = await offer();
        redraw();
      };
      const { link, qr, expires_in } = offered;
      if (!link) return html`${closeButton(close)}${shutDoor(offerAgain)}`;
      return html`${closeButton(close)}<div class="invitation"><img class="qr" src=${qr} alt=${t("invite.qr")} />
        <p class="ways">${t("seat.move.detail", { minutes: Math.round(expires_in / 60) })}</p>${linkField(link)}</div>`;
    },
  );
}

/**
 * What this device may do with a seat.
 * @param {Stage} stage
 * @param {number} seat
 * @returns {Change[]}
 */
export function changesTo(stage, seat) {
  const { position, you, words } = stage;
  const { open, bot, lent, pig } = position.seats[seat];
  const person = !open && isForPerson(position.seats[seat]);
  const mine = you.here.includes(seat);
  const reseat = (/** @type {object} */ wish) => () =>
    atTable("PUT", position.id, `/seats/${seat}`, wish);
  const free = async () => (!person || (await ask("chair", "free"))) && reseat({ open: true })();
  // With nobody left to wait for, the bots would play the game out at once.
  const lastPerson = !open && position.seats.every((other, n) => n === seat || other.bot);
  const levels = you.host && !lastPerson ? botLevels(gameCalled(position.game)) : [];
  /** @type {[allowed: unknown, ...Change][]} */
  const changes = [
    [open, "child", t("seat.here"), () => sitDown(stage, { pig })],
    [lent && you.host && !mine, "undo", words.say("seat.give_back", { seat }), reseat({})],
    [lent && mine, "undo", t("seat.take_back"), () => playHere(stage, seat)],
    ...levels.map(
      (level) =>
        /** @type {[unknown, ...Change]} */ ([
          level !== bot,
          robotFor(level),
          botLabel(level),
          reseat({ bot: level }),
        ]),
    ),
    [person && you.host && !mine, "child", t("seat.here"), () => playHere(stage, seat)],
    [person && (you.host || mine), "phone", t("seat.move"), () => moveElsewhere(stage, seat)],
    [!open && you.host, "chair", t("seat.free"), free],
  ];
  return position.over ? [] : changes.flatMap(([allowed, ...change]) => (allowed ? [change] : []));
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function openSeatDialog(stage, seat) {
  return openDialog(
    () =>
      stage.position.seats[seat].open ? t("seat.who.open") : stage.words.say("seat.who", { seat }),
    (close) =>
      html`${closeButton(close)}${changesTo(stage, seat).map(([picture, label, act]) =>
        button(picture, label, () => {
          close();
          attempt(act);
        }),
      )}`,
    "choices",
  );
}
