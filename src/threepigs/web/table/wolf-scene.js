/** The dusky corner of the wood where the wolf waits by his spinner. */

import { arranged, fir, nightSky } from "../art/scenery.js";
import { html } from "../vendor/lit-html.js";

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
