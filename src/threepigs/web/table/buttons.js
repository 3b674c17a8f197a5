/** The buttons beside a board: the tools that are always there, and the commands for this moment. */

import { icon } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { html, nothing } from "../vendor/lit-html.js";
import { deedCommands } from "./deeds.js";
import { hintButton } from "./hint-button.js";
import { canUndo, hasUndo, isYours, wantsATap } from "./model.js";
import { oddsButton } from "./odds.js";
import { touchable } from "./pieces.js";
import { socialCommand, standInCommand } from "./together/commands.js";

/** @import { TableUi } from "./ui.js" */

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
 * @param {TableUi} ui
 * @param {Command} command
 * @param {string} classes
 * @param {unknown} [face]
 */
export function commandButton(ui, command, classes, face = nothing) {
  const { picture, label, act, next, hinted, quiet, id } = command;
  const onTap = (/** @type {MouseEvent} */ tap) =>
    act ? act() : ui.refuse(tap, id === "undo" ? "no_take_back" : null);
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

/** @param {TableUi} ui */
export function tools(ui) {
  const { table, words, board } = ui;
  if (table.kind === "lesson") return nothing;
  const next = board.model.advisesUndo?.(table) ?? false;
  const undo = {
    id: "undo",
    picture: icon("undo"),
    label: words.say("undo"),
    act: canUndo(table) ? () => ui.undo() : null,
    next,
    quiet: !next,
  };
  const first = (hasUndo(table) ? null : socialCommand(ui)) ?? undo;
  return html`${commandButton(ui, first, "round")}${hintButton(ui)}${oddsButton(ui)}`;
}

/**
 * The board's own commands, unless something else has to come first. The main button never leaves
 * the page, so it keeps the focus.
 * @param {TableUi} ui
 */
export function commands(ui) {
  const { table, words, view, board } = ui;
  let [main, ...others] =
    table.cue?.code === "puff" ? deedCommands(ui, "puff", icon("gust")) : board.commands(ui);
  if (table.cue?.code === "goal") {
    const act = () => ui.cues.answer();
    main = { id: "next", picture: icon("play"), label: words.say("next"), act, next: true };
  } else if (table.pending && main.id !== "confirm") {
    const next = !board.model.advisesUndo?.(table);
    const act = () => ui.confirm();
    const label = words.say("confirm");
    main = { id: "confirm", picture: icon("yes"), label, act, next, quiet: !next };
  }
  if (!wantsATap(table)) main = standInCommand(ui) ?? main;
  if (table.pending) others = [];
  const face = portrait(
    ui.looks(
      main.seat ?? (table.cue && !isYours(table, view.turn) ? table.you.seats[0] : view.turn),
    ),
    "happy",
  );
  return html`${others.map((other) => commandButton(ui, other, "other"))}
    ${commandButton(ui, main, "main go", face)}`;
}
