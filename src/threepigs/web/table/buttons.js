/** The buttons beside a board: the tools that are always there, and the commands for this moment. */

import { icon } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { bulb } from "../coach/bulb.js";
import { oddsButton } from "../coach/odds.js";
import { rescue, smallTalk } from "../together/commands.js";
import { html, nothing } from "../vendor/lit-html.js";
import { touchable } from "./pieces.js";

/** @import { Stage } from "./stage.js" */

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
 * @param {unknown} [face]
 */
export function commandButton(stage, command, classes, face = nothing) {
  const { picture, label, act, next, hinted, quiet, id } = command;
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
    html`${face}${picture}<span class="label">${label}</span>`,
  );
}

/** @param {Stage} stage */
export function tools(stage) {
  const { controls, words, board } = stage;
  if (controls.isScripted) return nothing;
  const next = board.advisesUndo?.() ?? false;
  const undo = {
    id: "undo",
    picture: icon("undo"),
    label: words.say("undo"),
    act: controls.canUndo ? () => controls.undo() : null,
    next,
    quiet: !next,
  };
  const first = (controls.hasUndo ? null : smallTalk(stage)) ?? undo;
  return html`${commandButton(stage, first, "round")}${bulb(stage)}${oddsButton(stage)}`;
}

/**
 * The board's own commands, unless something else has to come first. The main button never leaves
 * the page, so it keeps the focus.
 * @param {Stage} stage
 */
export function commands(stage) {
  const { controls, words, view, board } = stage;
  let [main, ...others] = board.commands();
  if (controls.gate?.code === "goal") {
    const act = controls.gate.open;
    main = { id: "next", picture: icon("play"), label: words.say("next"), act, next: true };
  } else if (controls.pending && main.id !== "confirm") {
    const next = !board.advisesUndo?.();
    const act = () => controls.confirm();
    const label = words.say("confirm");
    main = { id: "confirm", picture: icon("yes"), label, act, next, quiet: !next };
  }
  if (!controls.actions.length && !controls.gate) main = rescue(stage) ?? main;
  if (controls.pending) others = [];
  const face = portrait(stage.pig(main.seat ?? view.turn), "happy");
  return html`${others.map((other) => commandButton(stage, other, "other"))}
    ${commandButton(stage, main, "main go", face)}`;
}
