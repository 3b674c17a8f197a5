/** A village's houses, each as it stood in its game. */

import { gameCalled } from "../client/games.js";
import { svg } from "../vendor/lit-html.js";
import { houseLooks, mannerOf } from "./houses-model.js";

/** @import { House } from "./pigs.js" */

export const PAINTS = [
  ...["#2f8f83", "#e2483d", "#3584d6", "#ffc93c"],
  ...["#8a56c4", "#ff8fbd", "#6cbf55", "#fffaf0"],
];

/** @param {House} house */
export const buildingOf = (house) =>
  gameCalled(house.game).cover.house(house.parts, mannerOf(house));

/**
 * @param {House} house
 * @param {(pieces: import("../art/cottages.js").Building["pieces"]) => unknown} [arrange]
 */
export function houseDrawing(house, arrange = (pieces) => pieces.map((it) => it.drawing)) {
  const { pieces, scale } = buildingOf(house);
  return svg`<g .style=${`--door:${PAINTS[houseLooks(house).paint]}`} transform="scale(${scale})">${arrange(pieces)}</g>`;
}
