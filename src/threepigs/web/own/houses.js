/** A village's houses, each as it stood in its game. */

import { cottage } from "../art/cottages.js";
import { houseArt } from "../games/chase/art.js";
import { column } from "../games/dice/art.js";
import { svg } from "../vendor/lit-html.js";

/** @import { House } from "./pigs.js" */

/**
 * At most 104 wide and 132 tall, standing on the origin.
 * @param {Pick<House, "game" | "parts">} house
 */
export function houseDrawing({ game, parts }) {
  if (game === "race") return svg`<g transform="scale(1.12)">${cottage(parts[0])}</g>`;
  if (game === "chase") return houseArt(parts, parts.length);
  const tiles = parts.map((it) => it.split(" "));
  return svg`<g transform="scale(${Math.min(1.2, 3 / parts.length)})">${column(
    tiles.map(([material, part, pot]) => ({ material, part, pot: Boolean(pot) })),
  )}</g>`;
}

/** @param {House} house */
export function materialsOf({ parts }) {
  return [...new Set(parts.map((it) => it.split(" ")[0]))];
}
