/** The frame around a board: the caption, the buttons, and the hand over it all. */

import { muteButton } from "../app/settings.js";
import { html, nothing } from "../vendor/lit-html.js";
import { commands, tools } from "./buttons.js";
import { hand } from "./hand.js";
import { steer } from "./keyboard.js";

/** @import { Stage } from "./stage.js" */

/**
 * What fills the frame.
 * @typedef {object} Parts
 * @property {unknown} board
 * @property {unknown} [tools]
 * @property {unknown} [commands]
 * @property {string} [look] A class for the whole table.
 */

/**
 * @param {Stage} stage
 * @returns {Parts}
 */
export function inPlay(stage) {
  const { position, controls, board, remote } = stage;
  const state = controls.pending ? "decided" : "";
  return {
    board: html`<div class="board ${position.game} players-${position.seats.length} ${board.look?.() ?? ""} ${state}">
      ${board.draw()}</div>`,
    tools: remote ? nothing : tools(stage),
    commands: remote?.() ?? commands(stage),
  };
}

/**
 * @param {Stage} stage
 * @param {unknown} menu
 * @param {Parts} [parts]
 */
export function scene(stage, menu, parts = inPlay(stage)) {
  const { position, controls, words, narrator, hints } = stage;
  const waiting = controls.actions.length > 0 || controls.gate !== null;
  const manner = [
    controls.isScripted && "scripted",
    narrator.pointing && "pointing",
    hints.move && "advised",
  ].filter(Boolean);
  return html`<main class="table ${parts.look ?? ""} ${manner.join(" ")}" @keydown=${steer}
    data-seq=${position.seq} data-waiting=${waiting} data-busy=${controls.busy && !controls.gate}>
    <h1 class="unseen" tabindex="-1">${words.say("title")}</h1>
    <div class="corner">${menu}</div>${narrator.draw()}${muteButton()}
    ${parts.board}
    <div class="tools ${parts.tools === nothing ? "none" : ""}">${parts.tools}</div>
    <div class="commands">${parts.commands}</div>${hand}</main>`;
}
