/** The set-up page's list of players. */

import { times } from "../../art/drawing.js";
import { icon, robotFor } from "../../art/icons.js";
import { figure, PIG_COUNT, portrait } from "../../art/pigs.js";
import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { nearestRobot, rungOf } from "../../base/ladder.js";
import { redraw } from "../../base/render.js";
import { hasServer } from "../../base/urls.js";
import { playerRange } from "../../client/games.js";
import { button, closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { nameField } from "../../controls/name-field.js";
import { askGrownUp, forGrownUps } from "../../controls/parental-gate.js";
import { robotPicker } from "../../controls/robot-picker.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { botLabel, t, Words } from "../../words/words.js";
import { freePig } from "./usual-players.js";

/** @import { Game } from "../../client/games.js" */
/** @import { GameInfo, Seat } from "../../base/protocol.js" */

/**
 * The words of a game for seats that are still being chosen. A seat keeps the name typed for it in
 * case a person comes back to it, but a robot or a guest does not go by that name.
 * @param {GameInfo} game
 * @param {Seat[]} seats
 */
export function wordsFor(game, seats) {
  return new Words(
    game.name,
    seats.map(({ name, bot, open, pig }) => ({ name: bot || open ? null : name, bot, pig })),
  );
}

/**
 * Whoever had the chosen pig gets this seat's old one.
 * @param {Seat[]} seats
 * @param {Seat} seat
 */
async function pickPig(seats, seat) {
  speak("setup.pick_pig");
  const answer = await openDialog(
    () => t("setup.pick_pig"),
    (close) =>
      html`${closeButton(close)}<div class="pigs">${times(
        PIG_COUNT,
        (pig) => html`<button type="button" class="pig-${pig}" aria-pressed=${pig === seat.pig}
        @click=${() => close(String(pig))}>${figure(pig, pig === seat.pig ? "cheering" : "happy")}${t(`pig.${pig}`)}</button>`,
      )}</div>`,
  );
  if (!answer) return;
  const other = seats.find(({ pig }) => pig === Number(answer));
  if (other) other.pig = seat.pig;
  seat.pig = Number(answer);
  sound("oink", seat.pig);
  redraw();
}

/**
 * @param {Pick<Seat, "bot" | "open">} seat
 * @returns {{picture: import("../../art/icons.js").IconName, label: string}}
 */
function kindOf({ bot, open }) {
  if (open) return { picture: "phone", label: t("setup.guest") };
  return bot
    ? { picture: robotFor(bot), label: botLabel(bot) }
    : { picture: "child", label: t("setup.person") };
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
async function pickKind(game, seat) {
  const people = [{ bot: null, open: false }, ...(hasServer ? [{ bot: null, open: true }] : [])];
  speak("setup.pick_kind", { pig: seat.pig });
  await openDialog(
    () => t("setup.pick_kind", { pig: seat.pig }),
    (close) => {
      const pick = async (/** @type {Pick<Seat, "bot" | "open">} */ kind) => {
        if (kind.open && !(await askGrownUp())) return;
        Object.assign(seat, kind);
        if (rungOf(kind.bot)) speak(`bot.${kind.bot}`);
        close();
      };
      return html`${closeButton(close)}
        ${people.map((kind) => button(kindOf(kind).picture, kindOf(kind).label, () => pick(kind)))}
        ${robotPicker(game, seat.bot, (bot) => pick({ bot, open: false }))}`;
    },
    "choices",
  );
  redraw();
}

/**
 * @param {Game} game
 * @param {Seat[]} seats Changed in place.
 * @param {Seat[]} leftOut
 */
export function seatList(game, seats, leftOut) {
  const { low, high } = playerRange(game);

  /** @param {() => unknown} change */
  const editing = (change) => {
    change();
    redraw();
  };

  /** @param {Pick<Seat, "bot" | "open">} kind */
  function add(kind) {
    editing(() => seats.push({ name: null, pig: freePig(seats), ...kind }));
    speak("say.sat");
  }

  /**
   * @param {Seat} seat
   * @param {number} number
   */
  function row(seat, number) {
    const named = !seat.bot && !seat.open;
    const kind = kindOf(seat);
    const name = nameField(
      t("setup.name", { number }),
      t(`pig.${seat.pig}`),
      seat.name ?? "",
      (name) => editing(() => Object.assign(seat, { name })),
    );
    const remove = () => editing(() => seats.splice(number, 1));
    const removal =
      seats.length > low ? button("no", t("setup.remove", { number }), remove, "round") : nothing;
    if (seat.own)
      return html`<li class="pig-${seat.pig}"><span class="pick">${portrait(seat, "happy")}</span>
        <bdi class="own-name">${wordsFor(game, seats).name(number)}</bdi>${removal}</li>`;
    return html`<li class="pig-${seat.pig}">
      <button type="button" class="pick" aria-label=${t("setup.change_pig", { number, pig: seat.pig })}
        @click=${() => pickPig(seats, seat)}>${portrait(seat.pig, "happy")}</button>
      ${named ? name : nothing}
      <button type="button" class="button kind-of-seat ${named ? "round" : ""}" @click=${() => pickKind(game, seat)}>
        ${icon(kind.picture)}<span class="unseen">${t("setup.kind", { number })}</span> <span class="label">${kind.label}</span></button>
      ${removal}
    </li>`;
  }

  const adders = html`<div class="row">${button("child", t("setup.add_person"), () => add({ bot: null }), "add-person")}
    ${button("robot", t("setup.add_bot"), () => add({ bot: nearestRobot(game) }), "add-bot")}
    ${
      hasServer
        ? button(
            "phone",
            t("setup.add_guest"),
            forGrownUps(() => add({ bot: null, open: true })),
            "add-guest",
          )
        : nothing
    }</div>`;
  const words = wordsFor(game, seats);
  return html`<div><ol class="seats">${seats.map(row)}</ol>
    <div role="status">${note(words, "setup.namesakes", words.namesakes())}</div>
    ${note(wordsFor(game, leftOut), "setup.left_out", [...leftOut.keys()])}</div>
    ${seats.length < high ? adders : nothing}`;
}

/**
 * A word about some of the seats, if there are any.
 * @param {Words} words
 * @param {string} code
 * @param {number[]} seats
 */
function note(words, code, seats) {
  return seats.length ? html`<p class="note">${words.say(code, { seats })}</p>` : nothing;
}
