/** An ordinary die, with spots. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, picture } from "./drawing.js";

/** What a die shows until it has landed. */
export const unrolled = svg`<path d="M-8-8a8 8 0 1 1 12 7q-4 2-4 6M0 14h0" stroke-width="5" opacity=".3"/>`;

const CORNERS = "M-13-13h0M13 13h0";
const FOUR = `${CORNERS}M13-13h0M-13 13h0`;
const SPOTS = [
  "",
  "M0 0h0",
  CORNERS,
  `${CORNERS}M0 0h0`,
  FOUR,
  `${FOUR}M0 0h0`,
  `${FOUR}M-13 0h0M13 0h0`,
];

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
