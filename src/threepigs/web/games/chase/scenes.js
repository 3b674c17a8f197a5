/** The two scenes that take the wood's place: picking pigs, and the huff. */

import { icon } from "../../art/icons.js";
import { figure, portrait } from "../../art/pigs.js";
import { pipDie } from "../../art/pips.js";
import { wolf, wolfPortrait } from "../../art/wolf.js";
import { hintedMove } from "../../table/hints-model.js";
import { actionsOf, offered } from "../../table/model.js";
import { touchable } from "../../table/pieces.js";
import { dusk } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { giftScene, housePicture } from "./art.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */
/** @import { Huff } from "./model.js" */

/** @param {TableUi} ui */
export function picking(ui) {
  const { table, words } = ui;
  /** @type {View} */
  const { kinds, turn } = ui.view;
  return html`<div class="kinds">${kinds.map(({ kind, seat, why_not }) => {
    const [pick] = offered(table, "pick", { pig: kind });
    const [name, gift] = [words.say(`kind.${kind}`), words.say(`kind.${kind}.detail`)];
    return touchable(
      {
        id: kind,
        label: `${name} ${gift}`,
        classes: `kind-card ${seat === null ? "" : `taken pig-${ui.pig(seat)}`}`,
        legal: Boolean(pick),
        pressed: Boolean(pick) && pick === table.pending,
        next:
          Boolean(pick) &&
          !table.pending &&
          pick.move === (hintedMove(table) ?? actionsOf(table)[0]).move,
        hinted: hintedMove(table)?.pig === kind && pick !== table.pending,
        onTap: (tap) => (pick ? ui.choose(pick) : ui.refuse(tap, why_not)),
      },
      html`${giftScene(kind, ui.looks(seat ?? turn))}<span><b>${name}</b> <small>${gift}</small></span>
        ${seat === null ? nothing : portrait(ui.looks(seat), "cheering")}`,
    );
  })}</div>`;
}

/**
 * @param {TableUi} ui
 * @param {Huff} huff
 */
export function huffing(ui, { seat, pose, dice, total }) {
  const { table, words } = ui;
  /** @type {View} */
  const { pigs, options } = ui.view;
  const { walls, strength } = pigs[seat];
  const thrown = (/** @type {MouseEvent} */ tap) => (table.cue ? ui.cues.answer() : ui.refuse(tap));
  const waiting = table.cue !== null;
  return html`<div class="huff pig-${ui.pig(seat)}">
    ${dusk}<div class="contest">${wolf(pose)}${housePicture(walls, options.walls)}
      ${figure(ui.looks(seat), pose === "tired" ? "cheering" : "worried")}</div>
    <div class="numbers">${touchable(
      {
        id: "huff-dice",
        label: words.say("throw"),
        classes: "pair",
        legal: waiting,
        next: waiting,
        onTap: thrown,
      },
      html`${dice.map((pips) => pipDie(pips, "#e4e6ee"))}`,
    )}<div class="bars" .style=${`--most:${3 * Math.max(options.fitted ? 0 : 4, options.walls) + 1}`}>
      <span class="wind" .style=${`--length:${total ?? 0}`}>${wolfPortrait}<span><i></i></span><b>${total}</b></span>
      <span class="walled" .style=${`--length:${strength}`}>${icon("shield")}<span><i></i></span><b>${strength}</b></span></div></div></div>`;
}
