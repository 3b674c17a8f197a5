/** The chase game's table. */

import { pause } from "../../controls/motion.js";
import { html } from "../../vendor/lit-html.js";
import { ANIMATIONS } from "./animations.js";
import { describe, illustrate } from "./coaching.js";
import { commands, endIfSpent } from "./commands.js";
import { ChaseFinale } from "./finale.js";
import { inventory } from "./inventory.js";
import * as model from "./model.js";
import { players } from "./players.js";
import { huffing, picking } from "./scenes.js";
import { wood } from "./wood.js";

/** @import { Board, TableUi } from "../../table/ui.js" */

/** @param {TableUi} ui */
function draw(ui) {
  const { huff } = ui.table.board;
  const scene = huff ? huffing(ui, huff) : ui.view.phase === "pick" ? picking(ui) : wood(ui);
  return html`<div class="field clearing">${scene}</div>
      <div class="side">${players(ui)}${inventory(ui)}</div>`;
}

/** @type {Board} */
export const board = {
  model,
  draw,
  commands,
  drawn: endIfSpent,
  describe,
  illustrate,
  animations: ANIMATIONS,
  mover: () => ".runner.active",
  preview: (_, move) => pause(move.kind === "step" ? 60 : 300),
  finale: (ui) => new ChaseFinale(ui),
};
