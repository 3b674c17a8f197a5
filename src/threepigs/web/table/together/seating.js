/** Changing who plays a seat, and on which device. */

import { Store } from "../../base/store.js";
import { hasServer } from "../../base/urls.js";
import { atTable } from "../../client/api.js";
import { gameCalled } from "../../client/games.js";
import { takeSeat } from "../../client/seats.js";
import { button, closeButton } from "../../controls/buttons.js";
import { linkField } from "../../controls/copy-link.js";
import { ask, attempt, openDialog } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { robotPicker } from "../../controls/robot-picker.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { isForPerson, isUnattended } from "../seats-model.js";
import { knock } from "./knocking.js";
import { lanPrompt } from "./lan.js";

/** @import { IconName } from "../../art/icons.js" */
/** @import { TableUi } from "../ui.js" */

/** @typedef {[picture: IconName, label: string, act: () => Promise<unknown>]} Change */

/**
 * @param {TableUi} ui
 * @param {{pig: number, name?: string, own?: string, hat?: number, counting?: number}} newcomer
 */
export async function sitDown({ position, source }, newcomer) {
  await takeSeat(position.id, "/seats", newcomer);
  source?.reconnect?.();
}

/**
 * Bring a person's seat to this device, from another or from the bot that stands in.
 * @param {TableUi} ui
 * @param {number} seat
 */
export async function playHere({ position, source }, seat) {
  const { code } = await atTable("POST", position.id, `/seats/${seat}/hand-overs`);
  await takeSeat(position.id, "/claims", { code });
  source?.reconnect?.();
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 */
async function moveElsewhere(ui, seat) {
  const offer = () => atTable("POST", ui.position.id, `/seats/${seat}/hand-overs`);
  const offered = new Store(await offer());
  const offerAgain = async () => offered.set(await offer());
  const changes = ui.table.seatChanges[seat];
  await openDialog(
    () => ui.words.say("seat.move.title", { seat }),
    (close) => {
      if (ui.table.seatChanges[seat] !== changes) close();
      const { link, qr, expires_in } = offered.now;
      if (!link) return html`${closeButton(close)}${lanPrompt(offerAgain)}`;
      return html`${closeButton(close)}<div class="invitation"><img class="qr" src=${qr} alt=${t("invite.qr")} />
        <p class="ways">${t("seat.move.detail", { minutes: Math.round(expires_in / 60) })}</p>${linkField(link)}</div>`;
    },
  );
}

/**
 * What this device may do with a seat.
 * @param {TableUi} ui
 * @param {number} seat
 * @returns {Change[]}
 */
export function changesTo(ui, seat) {
  const { table, words } = ui;
  const { position, you } = table;
  const { open, lent, pig } = position.seats[seat];
  const person = !open && isForPerson(position.seats[seat]);
  const mine = you.here.includes(seat);
  const reseat = (/** @type {object} */ wish) => () =>
    atTable("PUT", position.id, `/seats/${seat}`, wish);
  const free = async () => (!person || (await ask("chair", "free"))) && reseat({ open: true })();
  /** @type {[allowed: unknown, ...Change][]} */
  const changes = [
    [open, "child", t("seat.here"), () => sitDown(ui, { pig })],
    [lent && you.host && !mine, "undo", words.say("seat.give_back", { seat }), reseat({})],
    [lent && mine, "undo", t("seat.take_back"), () => playHere(ui, seat)],
    [
      !you.host && !mine && isUnattended(table, seat),
      "child",
      t("seat.mine"),
      () => knock(ui, seat),
    ],
    [person && you.host && !mine, "child", t("seat.here"), () => playHere(ui, seat)],
    [
      hasServer && person && (you.host || mine),
      "phone",
      t("seat.move"),
      forGrownUps(() => moveElsewhere(ui, seat)),
    ],
    [hasServer && !open && you.host, "chair", t("seat.free"), forGrownUps(free)],
  ];
  return position.over ? [] : changes.flatMap(([allowed, ...change]) => (allowed ? [change] : []));
}

/**
 * With nobody left to wait for, the bots would play the game out at once.
 * @param {TableUi} ui
 * @param {number} seat
 */
export function mayGoToRobot({ table: { position, you } }, seat) {
  return you.host && !position.over && position.seats.some((it, n) => n !== seat && !it.bot);
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 */
export function openSeatDialog(ui, seat) {
  /** @param {() => void} close */
  const robots = (close) =>
    robotPicker(gameCalled(ui.position.game), ui.position.seats[seat].bot, (bot) => {
      close();
      attempt(() => atTable("PUT", ui.position.id, `/seats/${seat}`, { bot }));
    });
  return openDialog(
    () => (ui.position.seats[seat].open ? t("seat.who.open") : ui.words.say("seat.who", { seat })),
    (close) =>
      html`${closeButton(close)}${changesTo(ui, seat).map(([picture, label, act]) =>
        button(picture, label, () => {
          close();
          attempt(act);
        }),
      )}${mayGoToRobot(ui, seat) ? robots(close) : nothing}`,
    "choices",
  );
}
