/** The frame around a board: the caption, the buttons, and the hand over it all. */

import { muteButton } from "../shell/menu.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hurry } from "./acting.js";
import { commands, tools } from "./buttons.js";
import { hintedMove } from "./hints-model.js";
import { steer } from "./keyboard.js";
import { isAtRest, wantsATap } from "./model.js";
import { hand } from "./pointing-hand.js";

/** @import { TableUi } from "./ui.js" */

/**
 * What fills the frame.
 * @typedef {object} Parts
 * @property {unknown} board
 * @property {unknown} [tools]
 * @property {unknown} [commands]
 * @property {string} [look] A class for the whole table.
 */

/** @param {TableUi} ui */
export function boardOf(ui) {
  const { table, position, board } = ui;
  const state = table.pending ? "decided" : "";
  return html`<div class="board ${position.game} players-${position.seats.length} ${board.model.look?.(table) ?? ""} ${state}">
      ${board.draw(ui)}</div>`;
}

/**
 * @param {TableUi} ui
 * @returns {Parts}
 */
const inPlay = (ui) => ({ board: boardOf(ui), tools: tools(ui), commands: commands(ui) });

/**
 * @param {TableUi} ui
 * @param {unknown} menu
 * @param {Parts} [parts]
 */
export function tableLayout(ui, menu, parts = inPlay(ui)) {
  const { table, position, words, narrator } = ui;
  const manner = [
    table.kind === "lesson" && "scripted",
    narrator.isPointing && "pointing",
    hintedMove(table) && "advised",
  ].filter(Boolean);
  return html`<main class="table ${parts.look ?? ""} ${manner.join(" ")}" @keydown=${steer}
    @click=${() => hurry(ui)}
    data-seq=${position.seq} data-waiting=${wantsATap(table)} data-busy=${!isAtRest(table) && !table.cue}>
    <h1 class="unseen" tabindex="-1">${words.say("title")}</h1>
    <div class="corner">${menu}</div>${narrator.draw()}${muteButton()}
    ${parts.board}
    <div class="tools ${parts.tools === nothing ? "none" : ""}">${parts.tools}</div>
    <div class="commands">${parts.commands}</div>${hand}</main>`;
}
