/** The frame around a board: the caption above it, and the hand over it. */

import { muteButton } from "../app/settings.js";
import { bulb } from "../coach/bulb.js";
import { oddsStrip } from "../coach/odds.js";
import { html } from "../vendor/lit-html.js";
import { hand } from "./hand.js";
import { steer } from "./keyboard.js";

/** @import { Stage } from "./stage.js" */

/**
 * @param {Stage} stage
 * @param {unknown} menu
 * @param {unknown} [instead] Shown in place of the board.
 */
export function scene(stage, menu, instead) {
  const { position, controls, words } = stage;
  const lesson = controls.gate?.code.match(/^intro\.(.+)/)?.[1];
  const waiting = controls.actions.length > 0 || controls.gate !== null;
  return html`<div class="table ${lesson ? "explaining" : ""} ${stage.narrator.pointing ? "pointing" : ""}" data-seq=${position.seq} data-waiting=${waiting} data-busy=${controls.busy && !controls.gate}>
    <header><h1 class="unseen" tabindex="-1">${words.say("title")}</h1>
      ${menu}${stage.narrator.draw()}${stage.aside?.() ?? oddsStrip(stage)}${bulb(stage, "header")}${muteButton()}</header>
    <main>${
      instead ??
      html`<div class="board ${position.game} players-${position.seats.length} ${lesson ? `teaching lesson-${lesson}` : ""} ${controls.pending ? "decided" : ""} ${stage.hints.move ? "advised" : ""}"
        @keydown=${steer}>${stage.board.draw()}</div>`
    }</main>${hand}</div>`;
}
