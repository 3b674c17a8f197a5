/** The dusky corner of the wood where the wolf waits by his spinner. */

import { arranged, fir, nightSky } from "../art/scenery.js";
import { animate, pause, wobble } from "../controls/motion.js";
import { html } from "../vendor/lit-html.js";
import { blowForTheWolf } from "./deeds.js";

export const dusk = html`<svg class="art dusk-wood" viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice"
  aria-hidden="true">${nightSky}<g opacity=".4" stroke="none">${arranged([
    [fir, 20, 214, 1.2],
    [fir, 84, 210, 0.8],
    [fir, 196, 208, 0.7],
    [fir, 312, 210, 0.85],
    [fir, 378, 214, 1.25],
  ])}</g><path d="M0 210Q200 190 400 210V300H0Z" fill="#8fbd74" stroke="none"/></svg>`;

/**
 * @param {unknown} wolf
 * @param {unknown} facing
 */
export function wolfScene(wolf, facing) {
  return html`<div class="wolf-scene">${dusk}<div class="pair-up"><div>${wolf}</div>${facing}</div></div>`;
}

/**
 * For a board that draws him in the pose of its model's `wolf`, before the house that it is `facing`.
 * @param {import("./ui.js").TableUi} ui
 * @param {string} material Of the house that takes his spinner's place.
 */
export async function huff(ui, material) {
  ui.stage({ wolf: "inhaling", facing: material });
  ui.sound("huff");
  await animate(ui.find(".wolf-scene .wolf"), { scale: [0.9, 1.1, 1] }, 500);
  await blowForTheWolf(ui, ui.view.turn);
  ui.stage({ wolf: "blowing" });
  ui.sound("puff");
  await Promise.all([wobble(ui.find(".pair-up > :last-child")), pause(750)]);
}
