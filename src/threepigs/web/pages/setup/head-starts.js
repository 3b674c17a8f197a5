/** Who begins with something already built. */

import { icon } from "../../art/icons.js";

/**
 * The option `head_start`.
 * @param {import("./usual-players.js").Player[]} inOrder
 */
export function headStartsOf(inOrder) {
  return Object.fromEntries(inOrder.map(({ headStart = 0 }, seat) => [seat + 1, headStart]));
}

/**
 * @param {import("../../client/games.js").Cover} cover
 * @returns {import("./seat-picker.js").Scale}
 */
export function headStarts(cover) {
  const picture = (/** @type {number} */ steps) => (steps ? cover.headStart(steps) : icon("no"));
  return { code: "head_start", field: "headStart", highest: 4, picture, unchosen: icon("gift") };
}
