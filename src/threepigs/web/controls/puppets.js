/** A picture whose parts glide from place to place, with unseen buttons over what can be touched. */

import { picture } from "../art/drawing.js";
import { icon } from "../art/icons.js";
import { html, nothing, svg } from "../vendor/lit-html.js";

/** @typedef {[x: number, y: number, scale?: number, turn?: number]} Pose */
/** @typedef {[x: number, y: number, size: number]} Circle */

/**
 * Something that glides to wherever it is next put.
 * @param {unknown} drawing
 * @param {Pose} pose
 * @param {boolean} [isShown]
 */
export function actor(drawing, [x, y, scale = 1, turn = 0], isShown = true) {
  const pose = `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale},${Math.abs(scale)})`;
  return svg`<g class="actor" .style=${`transform:${pose};opacity:${Number(isShown)}`}>${drawing}</g>`;
}

/**
 * It is as large as fits its holder. What is drawn beyond its edges fills the rest.
 * @param {[width: number, height: number]} size
 * @param {unknown} drawing
 * @param {unknown} [spots]
 */
export function scene([width, height], drawing, spots) {
  return html`<div class="scene" .style=${`--wide:${width};--high:${height}`}>
    ${picture(`0 0 ${width} ${height}`, drawing)}${spots}</div>`;
}

/** @param {Circle} circle */
export const placed = ([x, y, size]) => `--x:${x};--y:${y};--size:${size}`;

/**
 * @param {string} name
 * @param {string} label
 * @param {Circle} circle
 * @param {() => unknown} onTap
 * @param {"waiting" | "spent" | "hidden"} [how] One that is spent leaves taps to the toys under it.
 */
export function spot(name, label, circle, onTap, how = "hidden") {
  return html`<button type="button" class="spot ${how === "waiting" ? "waiting" : ""}" .style=${placed(circle)}
    data-spot=${name} data-drop aria-label=${label} aria-disabled=${how === "spent"} @click=${onTap}>
    ${how === "waiting" ? icon("hand") : nothing}</button>`;
}
