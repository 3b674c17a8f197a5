/** A village's houses, each as it stood in its game. */

import { gameCalled } from "../client/games.js";

/** @import { House } from "./pigs.js" */

/** @param {Pick<House, "game" | "parts">} house */
export const houseDrawing = ({ game, parts }) => gameCalled(game).cover.house(parts);

/** @param {House} house */
export function materialsOf({ parts }) {
  return [...new Set(parts.map((it) => it.split(" ")[0]))];
}
