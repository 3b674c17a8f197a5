/** The two scenes that take the wood's place: picking pigs, and the huff. */

import { icon } from "../../art/icons.js";
import { figure, portrait } from "../../art/pigs.js";
import { pipDie } from "../../art/pips.js";
import { wolf, wolfPortrait } from "../../art/wolf.js";
import { dusk } from "../../table/lair.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { giftScene, housePicture } from "./art.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Stage } from "../../table/stage.js" */
/** @import { View } from "./view.js" */

/** @typedef {{seat: number, pose: Pose, dice: (number | null)[], total: number | null}} Huff */

/** Two sixes. It only sets the scale of the bars. */
const HARDEST_BLOW = 12;

/** @param {Stage} stage */
export function picking(stage) {
  const { controls, words, hints } = stage;
  /** @type {View} */
  const { kinds, turn } = stage.view;
  return html`<div class="kinds">${kinds.map(({ kind, seat, why_not }) => {
    const [pick] = controls.offered("pick", { pig: kind });
    const [name, gift] = [words.say(`kind.${kind}`), words.say(`kind.${kind}.detail`)];
    return touchable(
      {
        id: kind,
        label: `${name} ${gift}`,
        classes: `kind-card ${seat === null ? "" : `taken pig-${stage.pig(seat)}`}`,
        legal: Boolean(pick),
        pressed: Boolean(pick) && pick === controls.pending,
        next:
          Boolean(pick) &&
          !controls.pending &&
          pick.move === (hints.move ?? controls.actions[0]).move,
        hinted: hints.move?.pig === kind && pick !== controls.pending,
        onTap: (tap) => (pick ? controls.choose(pick) : stage.refuse(tap, why_not)),
      },
      html`${giftScene(kind, stage.pig(seat ?? turn))}<span><b>${name}</b> <small>${gift}</small></span>
        ${seat === null ? nothing : portrait(stage.pig(seat), "cheering")}`,
    );
  })}</div>`;
}

/**
 * @param {Stage} stage
 * @param {Huff} huff
 */
export function huffing(stage, { seat, pose, dice, total }) {
  const { controls, words } = stage;
  /** @type {View} */
  const { pigs, options } = stage.view;
  const { walls, strength } = pigs[seat];
  const thrown = (/** @type {MouseEvent} */ tap) =>
    controls.gate ? controls.gate.open() : stage.refuse(tap);
  const waiting = controls.gate !== null;
  return html`<div class="huff pig-${stage.pig(seat)}">
    ${dusk}<div class="contest">${wolf(pose)}${housePicture(walls, options.walls)}
      ${figure(stage.pig(seat), pose === "tired" ? "cheering" : "worried")}</div>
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
