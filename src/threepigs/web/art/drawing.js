/** What every drawing shares: the palette, and a frame to hang it in. */

import { html } from "../vendor/lit-html.js";

/** @typedef {import("../vendor/lit-html.js").TemplateResult} Drawing */

export const INK = "#472a1c";
export const CREAM = "#fffaf0";
export const GOLD = "#ffc93c";
export const LEAF = "#5da244";
export const POPPY = "#e2483d";

/**
 * A drawing as an element. Pictures are decoration: whatever holds one carries its name.
 * @param {string} viewBox
 * @param {unknown} drawing
 * @param {string} [classes]
 */
export function picture(viewBox, drawing, classes = "") {
  return html`<svg class="art ${classes}" viewBox=${viewBox} aria-hidden="true">${drawing}</svg>`;
}

/**
 * As `picture`, but resting on the bottom of its box instead of floating in the middle.
 * @param {string} viewBox
 * @param {unknown} drawing
 * @param {string} classes
 */
export function standing(viewBox, drawing, classes) {
  return html`<svg class="art ${classes}" viewBox=${viewBox} preserveAspectRatio="xMidYMax"
    aria-hidden="true">${drawing}</svg>`;
}

/**
 * A transform that puts a drawing's origin at a point.
 * @param {number} x
 * @param {number} y
 * @param {number} [scale] Negative mirrors it left to right.
 * @param {number} [turn] In degrees.
 */
export function at(x, y, scale = 1, turn = 0) {
  return `translate(${x} ${y}) rotate(${turn}) scale(${scale} ${Math.abs(scale)})`;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
