/** The parts of a table that every board has: name plates, things to touch, and the buttons. */

import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { bulb } from "../coach/bulb.js";
import { rescue, smallTalk } from "../together/commands.js";
import { badge } from "../together/players.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Mood } from "../art/pigs.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @typedef {object} Touchable
 * @property {string} label
 * @property {(tap: MouseEvent) => unknown} onTap Also called when it cannot be played, to say why.
 * @property {string} [classes]
 * @property {boolean} [legal]
 * @property {boolean} [next] Whether the hand points here.
 * @property {boolean} [hinted] Whether the coach's move is here.
 * @property {boolean} [pressed]
 * @property {string} [style]
 * @property {string} [id] For finding it again, as `data-id`.
 */

/** So that a hint does not depend on telling colours apart. */
const pin = html`<span class="pin">${icon("bulb")}</span>`;

/**
 * Something on the board that answers a tap. It glows while it is a legal choice.
 * @param {Touchable} touchable
 * @param {unknown} content
 */
export function touchable(
  { label, onTap, classes = "", legal = false, next, hinted, pressed, style = "", id },
  content,
) {
  return html`<button type="button" class="${classes} ${legal ? "legal" : ""} ${hinted ? "hinted" : ""}"
    aria-label=${hinted ? t("hint.marked", { label }) : label}
    aria-disabled=${!legal} aria-pressed=${pressed ?? nothing} tabindex=${legal ? 0 : -1}
    data-id=${id ?? nothing} ?data-next=${next} .style=${style} @click=${onTap}>${content}${hinted ? pin : nothing}</button>`;
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function seatClasses(stage, seat) {
  const active = stage.view.turn === seat && !stage.position.over;
  return `seat seat-${seat} pig-${stage.pig(seat)} ${active ? "active" : ""}`;
}

/**
 * A player's picture and name.
 * @param {Stage} stage
 * @param {number} seat
 * @param {{mood?: Mood, score?: number}} [extras]
 */
export function namePlate(stage, seat, { mood, score } = {}) {
  const { words, position, view } = stage;
  const standing = stage.company.standing(seat);
  const usual = standing === "away" ? "asleep" : view.turn === seat ? "happy" : "calm";
  const crowned = position.over && position.winners.includes(seat);
  return html`<span class="plate">
    <span class="face" data-face=${seat}>${portrait(stage.pig(seat), crowned ? "cheering" : (mood ?? usual))}
      ${badge(standing)}</span>
    <bdi class="name">${words.name(seat)}</bdi>
    ${score === undefined ? nothing : html`<span class="score">${icon(crowned ? "crown" : "star")}${score}</span>`}
  </span>`;
}

/**
 * @typedef {object} Command
 * @property {unknown} picture
 * @property {string} label
 * @property {(() => unknown) | null} [act] None while it cannot be done.
 * @property {boolean} [next]
 * @property {boolean} [hinted]
 * @property {boolean} [quiet] Possible, but not what to do next.
 * @property {string} id
 * @property {number} [seat] Whose picture a main button has, if not the player's whose turn it is.
 */

/**
 * @param {Stage} stage
 * @param {Command} command
 * @param {string} classes
 */
export function commandButton(stage, { picture, label, act, next, hinted, quiet, id }, classes) {
  const onTap = (/** @type {MouseEvent} */ tap) =>
    act ? act() : stage.refuse(tap, id === "undo" ? "no_take_back" : null);
  return touchable(
    {
      label,
      onTap,
      id,
      legal: Boolean(act),
      next: Boolean(act) && next,
      hinted,
      classes: `button ${classes} ${quiet ? "quiet" : ""}`,
    },
    html`${picture}<span class="label">${label}</span>`,
  );
}

/**
 * The row of buttons under a board. The main one never leaves the page, so it keeps the focus.
 * @param {Stage} stage
 * @param {Command} main Replaced by a tick while a choice waits, unless its `id` is `confirm`.
 * @param {Command[]} [others]
 */
export function commands(stage, main, others = []) {
  const { controls, words, view } = stage;
  if (stage.remote) return stage.remote();
  const undo = { id: "undo", picture: icon("undo"), label: words.say("undo"), quiet: true };
  const tick = { picture: icon("yes"), next: true };
  if (controls.gate?.code.startsWith("intro.")) {
    main = {
      ...tick,
      id: "next",
      picture: icon("play"),
      label: words.say("next"),
      act: controls.gate.open,
    };
  } else if (controls.pending && main.id !== "confirm") {
    main = { ...tick, id: "confirm", label: words.say("confirm"), act: () => controls.confirm() };
  }
  if (!controls.actions.length && !controls.gate) main = rescue(stage) ?? main;
  const first = controls.hasUndo ? null : smallTalk(stage);
  return html`<div class="commands pig-${stage.pig(view.turn)}">
    ${commandButton(stage, first ?? { ...undo, act: controls.canUndo ? () => controls.undo() : null }, "round")}
    ${bulb(stage, "commands")}
    ${(controls.pending ? [] : others).map((other) => commandButton(stage, other, "other"))}
    ${commandButton(stage, { ...main, picture: html`${portrait(stage.pig(main.seat ?? view.turn), "happy")}${main.picture}` }, "main go")}
  </div>`;
}
