/** The frame around a board: the caption, the buttons, and the hand over it all. */

import { muteButton } from "../shell/menu.js";
import { html, nothing } from "../vendor/lit-html.js";
import { commands, tools } from "./buttons.js";
import { steer } from "./keyboard.js";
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

/**
 * @param {TableUi} ui
 * @returns {Parts}
 */
export function inPlay(ui) {
  const { position, controls, board, remote } = ui;
  const state = controls.pending ? "decided" : "";
  return {
    board: html`<div class="board ${position.game} players-${position.seats.length} ${board.look?.() ?? ""} ${state}">
      ${board.draw()}</div>`,
    tools: remote ? nothing : tools(ui),
    commands: remote?.() ?? commands(ui),
  };
}

/**
 * @param {TableUi} ui
 * @param {unknown} menu
 * @param {Parts} [parts]
 */
export function tableLayout(ui, menu, parts = inPlay(ui)) {
  const { position, controls, words, narrator, hints } = ui;
  const waiting = controls.actions.length > 0 || controls.gate !== null;
  const manner = [
    controls.isScripted && "scripted",
    narrator.pointing && "pointing",
    hints.move && "advised",
  ].filter(Boolean);
  return html`<main class="table ${parts.look ?? ""} ${manner.join(" ")}" @keydown=${steer}
    @click=${() => ui.hurry()}
    data-seq=${position.seq} data-waiting=${waiting} data-busy=${controls.busy && !controls.gate}>
    <h1 class="unseen" tabindex="-1">${words.say("title")}</h1>
    <div class="corner">${menu}</div>${narrator.draw()}${muteButton()}
    ${parts.board}
    <div class="tools ${parts.tools === nothing ? "none" : ""}">${parts.tools}</div>
    <div class="commands">${parts.commands}</div>${hand}</main>`;
}
