/** The dice game's tiles, dice and award cards. */

import { casement, door } from "../../art/cottages.js";
import { at, CREAM, INK, picture, standing, times } from "../../art/drawing.js";
import { texture } from "../../art/materials.js";
import { cube, unrolled } from "../../art/pips.js";
import { wolfFace } from "../../art/wolf.js";
import { svg } from "../../vendor/lit-html.js";

/** @typedef {import("./view.js").Tile} Tile */

export const TILE_HEIGHT = 44;

/** Standing on the origin. */
export const flowerpot = svg`<path d="M0-9V-17M0-10L-5-14M0-10L5-14" stroke="#2f7d36" stroke-width="2.5"/>
  <path d="M0-27q4-1 4 3q4 2 1 5q0 5-5 3q-5 2-5-3q-3-3 1-5q0-4 4-3Z" fill="#ff7fb0" stroke-width="1.6"/>
  <circle cy="-21" r="1.8" fill="#fff3b8" stroke="none"/>
  <path d="M-7-10H7L5 0H-5Z" fill=${CREAM} stroke-width="2"/>`;

/** @type {Record<string, string>} */
const ROOFS = {
  straw: "M-5 44Q4 8 30 4Q56 8 65 44l-7 2-7-2-7 2-7-2-7 2-7-2-7 2-7-2-7 2Z",
  wood: "M-5 44L30 4L65 44Z",
  brick: "M-5 44L13 13H38V3H48V14L65 44Z",
};

/**
 * A tile 60 wide and 44 tall, hanging from the origin by its top left corner.
 * @param {Tile} tile
 */
export function tileArt({ material, part, pot }) {
  const body =
    part === "roof"
      ? svg`<path d=${ROOFS[material]} fill=${texture(material)} stroke-width="2.5"/>`
      : svg`<rect width="60" height="44" rx="2" fill=${texture(material)} stroke-width="2.5"/>
        <g transform=${part === "door" ? at(30, 44, 1.1) : at(30, 22, 1.05)}>
          ${part === "door" ? door : casement}</g>`;
  return svg`${body}${pot ? svg`<g transform=${at(49, 42, 1.2)}>${flowerpot}</g>` : ""}`;
}

/** @type {Record<string, string>} */
const BACKS = { straw: "#e9bd4b", wood: "#9d6a38", brick: "#c24a36" };

/**
 * The plain shape of a tile that lies under another, placed as `tileArt` is.
 * @param {{material: string, part: string}} tile
 */
export function tileShape({ material, part }) {
  const outline = part === "roof" ? ROOFS[material] : "M0 0H60V44H0Z";
  return svg`<path d=${outline} fill=${BACKS[material]} stroke-width="2.5"/>`;
}

/** @param {Tile} tile */
export function tilePicture(tile) {
  return picture("-7 -2 74 50", tileArt(tile), "tile");
}

/** @type {Record<string, unknown>} */
const FACES = {
  door: svg`<g transform=${at(0, 19, 1.18)}>${door}</g>`,
  window: svg`<g transform="scale(1.35)">${casement}</g>`,
  roof: svg`<path d="M8-6V-17H15V2" fill="#b9814a" stroke-width="2.5"/>
    <path d="M-22 14L0-16L22 14Z" fill="#f08a3c" stroke-width="2.5"/>
    <path d="M-7-2q3.5 4 7 0q3.5 4 7 0M-13 7q4 4 8.7 0q4 4 8.6 0q4 4 8.7 0" stroke-width="1.5"/>`,
  wolf: svg`<g transform="translate(0 1) scale(.5)">${wolfFace}</g>`,
};

/** @param {string | null} face A die still in the hand shows nothing. */
export function dieArt(face) {
  return svg`${cube(face === "wolf" ? "#ffd9cf" : CREAM)}${face ? FACES[face] : unrolled}`;
}

/** @param {string | null} face */
export function diePicture(face) {
  return picture("-31 -31 62 62", dieArt(face), "face");
}

/**
 * Tiles piled up from the origin, the first at the bottom.
 * @param {Tile[]} tiles
 * @param {number} [ghost] The level of a tile that is only being tried out.
 */
export function column(tiles, ghost) {
  return tiles.map(
    (tile, level) => svg`<g transform=${at(-30, -TILE_HEIGHT * (level + 1))}>
      <g class="level ${level === ghost ? "ghost" : ""}">${tileArt(tile)}</g></g>`,
  );
}

/**
 * A house on the ground, to the same scale as others that are given the same sky.
 * @param {Tile[]} tiles
 * @param {number} storeys How many tiles there is room for.
 * @param {number} [ghost]
 */
export function housePicture(tiles, storeys, ghost) {
  const sky = TILE_HEIGHT * Math.max(3, storeys) + 2;
  return standing(`-37 ${-sky} 74 ${sky + 2}`, column(tiles, ghost), "column");
}

/**
 * @param {string} material
 * @param {string[]} parts
 */
export function plainHouse(material, parts) {
  return column(parts.map((part) => ({ material, part, pot: false })));
}

/** @param {string} award */
export function awardPicture(award) {
  const drawings = {
    most_flowerpots: times(
      3,
      (n) => svg`<g transform=${at(n * 27 - 27, n % 2 ? -8 : -18, 2.2)}>${flowerpot}</g>`,
    ),
    most_houses: ["straw", "brick", "wood"].map(
      (material, n) =>
        svg`<g transform=${at(n * 28 - 28, n % 2 ? -30 : -6, 0.52)}>${plainHouse(material, ["door", "roof"])}</g>`,
    ),
    tallest_house: svg`<g transform=${at(-10, 0, 0.48)}>${plainHouse("wood", ["door", "window", "window", "roof"])}</g>
      <path d="M24-4V-78M14-66L24-79L34-66" stroke=${INK} stroke-width="6"/>`,
  };
  const pure = () =>
    svg`<g transform="scale(.64)">${plainHouse(award.replace("all_", ""), ["door", "window", "roof"])}</g>`;
  return picture("-46 -88 92 92", drawings[/** @type {keyof typeof drawings} */ (award)] ?? pure());
}
