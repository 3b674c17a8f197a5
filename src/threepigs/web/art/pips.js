/** An ordinary die, with spots. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, picture } from "./drawing.js";

/** What a die shows until it has landed. */
export const unrolled = svg`<path d="M-8-8a8 8 0 1 1 12 7q-4 2-4 6M0 14h0" stroke-width="5" opacity=".3"/>`;

/** Where each face's spots lie, in reading order, on a grid of nine places. */
export const DOTS = ["", "4", "08", "048", "0268", "02468", "023568"].map((face) =>
  [...face].map(Number).map((at) => [(at % 3) * 14 - 14, Math.floor(at / 3) * 14 - 14]),
);
const SPOTS = DOTS.map((dots) => dots.map(([x, y]) => `M${x} ${y}h0`).join(""));

/**
 * A blank die 56 across, centred on the origin.
 * @param {string} [colour]
 */
export function cube(colour = CREAM) {
  return svg`<rect x="-28" y="-28" width="56" height="56" rx="13" fill=${colour}/>
    <path d="M-21 22Q-19 24-14 24H14Q24 24 24 14V-14" stroke="#472a1c" opacity=".13" stroke-width="4"/>`;
}

/**
 * @param {number | null} spots
 * @param {string} [colour]
 */
export function spotted(spots, colour) {
  return svg`${cube(colour)}${spots === null ? unrolled : svg`<path d=${SPOTS[spots]} stroke-width="10.5"/>`}`;
}

/**
 * @param {number | null} spots
 * @param {string} [colour]
 */
export function pipDie(spots, colour) {
  return picture("-31 -31 62 62", spotted(spots, colour), "pip-die");
}
