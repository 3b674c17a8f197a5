/** The parts of a table that every board has: name plates, and things to touch. */

import { icon, robotFor } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { statusOf } from "./seats-model.js";

/** @import { Mood } from "../art/pigs.js" */
/** @import { IconName } from "../art/icons.js" */
/** @import { SeatStatus } from "./seats-model.js" */
/** @import { TableUi } from "./ui.js" */

/**
 * @typedef {object} Touchable
 * @property {string} label
 * @property {(tap: MouseEvent) => unknown} onTap Also called when it cannot be played, to say why.
 * @property {string} [classes]
 * @property {boolean} [legal]
 * @property {boolean} [next] Whether the hand points here.
 * @property {boolean} [hinted] Whether the coach says to tap here.
 * @property {boolean} [pressed]
 * @property {string} [style]
 * @property {string} [drag] A selector for the picture that a drag carries; empty for a flick.
 * @property {() => unknown} [onLift] Called as a drag begins.
 * @property {boolean} [drop] Whether a dragged piece can be let go here.
 * @property {string} [id] For finding it again, as `data-id`.
 */

/** So that a hint does not depend on telling colours apart. */
const pin = html`<span class="pin">${icon("bulb")}</span>`;

/**
 * Something on the board that answers a tap. It glows while it is a legal choice.
 * @param {Touchable} touchable
 * @param {unknown} content
 */
export function touchable(touchable, content) {
  const { label, onTap, classes = "", legal = false, next, hinted, pressed, id } = touchable;
  const { style = "", drag, onLift, drop } = touchable;
  return html`<button type="button" class="${classes} ${legal ? "legal" : ""} ${hinted ? "hinted" : ""}"
    aria-label=${hinted ? t("hint.marked", { label }) : label}
    aria-disabled=${!legal} aria-pressed=${pressed ?? nothing} tabindex=${legal ? 0 : -1}
    data-id=${id ?? nothing} ?data-next=${next} .style=${style} @click=${onTap}
    data-drag=${drag ?? nothing} @lift=${onLift} ?data-drop=${drop}>${content}${hinted ? pin : nothing}</button>`;
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 */
export function seatClasses(ui, seat) {
  const active = ui.view.turn === seat && !ui.position.over;
  return `seat seat-${seat} pig-${ui.pig(seat)} ${active ? "active" : ""}`;
}

/** @type {Partial<Record<SeatStatus, IconName>>} */
const BADGES = {
  bot: "robot",
  lent: "robot",
  "lent.back": "robot",
  connected: "phone",
  away: "asleep",
};

/**
 * @param {SeatStatus} status
 * @param {string | null} bot
 */
export function badge(status, bot) {
  const picture = BADGES[status];
  if (!picture) return nothing;
  return html`<span class="badge ${picture}">${icon(bot ? robotFor(bot) : picture)}</span>`;
}

/**
 * A player's picture and name.
 * @param {TableUi} ui
 * @param {number} seat
 * @param {{mood?: Mood, score?: number, crowned?: boolean}} [extras]
 */
export function namePlate(ui, seat, { mood, score, crowned } = {}) {
  const { words, position, view } = ui;
  const status = statusOf(ui.table, seat);
  const usual = status === "away" ? "asleep" : view.turn === seat ? "happy" : "calm";
  crowned ??= position.over && position.winners.includes(seat);
  return html`<span class="plate">
    <span class="face" data-face=${seat}>${portrait(ui.looks(seat), crowned ? "cheering" : (mood ?? usual))}
      ${badge(status, ui.position.seats[seat].bot)}</span>
    <bdi class="name">${words.name(seat)}</bdi>
    ${score === undefined ? nothing : html`<span class="score">${icon(crowned ? "crown" : "star")}${score}</span>`}
  </span>`;
}
