/** The two scenes that take the wood's place: picking pigs, and the huff. */

import { icon } from "../../art/icons.js";
import { figure, portrait } from "../../art/pigs.js";
import { pipDie } from "../../art/pips.js";
import { wolf, wolfPortrait } from "../../art/wolf.js";
import { touchable } from "../../table/pieces.js";
import { dusk } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { giftScene, housePicture } from "./art.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

/** @typedef {{seat: number, pose: Pose, dice: (number | null)[], total: number | null}} Huff */

/** Two sixes. It only sets the scale of the bars. */
const HARDEST_BLOW = 12;

/** @param {TableUi} ui */
export function picking(ui) {
  const { controls, words, hints } = ui;
  /** @type {View} */
  const { kinds, turn } = ui.view;
  return html`<div class="kinds">${kinds.map(({ kind, seat, why_not }) => {
    const [pick] = controls.offered("pick", { pig: kind });
    const [name, gift] = [words.say(`kind.${kind}`), words.say(`kind.${kind}.detail`)];
    return touchable(
      {
        id: kind,
        label: `${name} ${gift}`,
        classes: `kind-card ${seat === null ? "" : `taken pig-${ui.pig(seat)}`}`,
        legal: Boolean(pick),
        pressed: Boolean(pick) && pick === controls.pending,
        next:
          Boolean(pick) &&
          !controls.pending &&
          pick.move === (hints.move ?? controls.actions[0]).move,
        hinted: hints.move?.pig === kind && pick !== controls.pending,
        onTap: (tap) => (pick ? controls.choose(pick) : ui.refuse(tap, why_not)),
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
  const { controls, words } = ui;
  /** @type {View} */
  const { pigs, options } = ui.view;
  const { walls, strength } = pigs[seat];
  const thrown = (/** @type {MouseEvent} */ tap) =>
    controls.gate ? controls.gate.open() : ui.refuse(tap);
  const waiting = controls.gate !== null;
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
    )}<div class="bars" .style=${`--most:${Math.max(HARDEST_BLOW, strength) + 1}`}>
      <span class="wind" .style=${`--length:${total ?? 0}`}>${wolfPortrait}<span><i></i></span><b>${total}</b></span>
      <span class="walled" .style=${`--length:${strength}`}>${icon("shield")}<span><i></i></span><b>${strength}</b></span></div></div></div>`;
}
