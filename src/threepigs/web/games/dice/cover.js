/** The dice game's box. */

import { at, picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { pigFigure } from "../../art/pigs.js";
import { arranged, cloud, daisy, meadow } from "../../art/scenery.js";
import { wheel } from "../../art/wheel.js";
import { svg } from "../../vendor/lit-html.js";
import { column, dieArt, flowerpot, housePicture, plainHouse, TILE_HEIGHT } from "./art.js";
import { givenTiles } from "./head-start.js";
import { lengths } from "./lengths.js";

const tall = column([
  { material: "brick", part: "door", pot: false },
  { material: "wood", part: "window", pot: true },
  { material: "straw", part: "window", pot: false },
  { material: "brick", part: "roof", pot: false },
]);

/** @type {import("../../client/games.js").Cover} */
export const cover = {
  picture: picture(
    "0 0 320 220",
    svg`${meadow("#bfe6f7")}${arranged([
      [cloud, 60, 50, 0.6],
      [cloud, 270, 70, 0.5],
      [tall, 160, 176, 0.92],
      [plainHouse("straw", ["door", "roof"]), 96, 170, 0.8],
      [pigFigure(0, "cheering"), 238, 190, 0.8],
      [daisy, 296, 204],
    ])}<g transform=${at(48, 184, 0.75, -14)}>${dieArt("wolf")}</g>
      <g transform=${at(100, 192, 0.7, 10)}>${dieArt("roof")}</g>`,
    "cover",
  ),
  landmark: svg`${arranged([
    [plainHouse("brick", ["door", "window", "roof"]), 96, 126, 0.9],
    [plainHouse("straw", ["door", "roof"]), 38, 122, 0.72],
  ])}<g class="waving"><g transform=${at(160, 122, 0.6)}>${pigFigure(0, "cheering")}</g></g>
    <g transform=${at(58, 126, 0.56, -12)}>${dieArt("door")}</g><g transform=${at(130, 130, 0.56, 12)}>${dieArt("roof")}</g>`,
  age: 5,
  page: 4,
  house(parts) {
    const tiles = parts
      .map((it) => it.split(" "))
      .map(([material, part, pot]) => ({ material, part, pot: Boolean(pot) }));
    const [height, roof] = [TILE_HEIGHT * tiles.length, tiles.at(-1)?.part === "roof"];
    return {
      pieces: column(tiles).map((drawing, n) => ({ ...tiles[n], drawing, rise: TILE_HEIGHT })),
      door: 0,
      half: 30,
      eaves: height - (roof ? TILE_HEIGHT : 0),
      top: height - (roof ? 10 : 0),
      scale: Math.min(1.2, 3 / tiles.length),
    };
  },
  freeParts: ["door", "window", "roof"].flatMap((part) =>
    ["straw", "wood", "brick"].map((material) => `${material} ${part}`),
  ),
  lengths,
  headStart: (steps) => housePicture(givenTiles(steps), givenTiles(steps).length),
  chooseStarter: true,
  flags: { gentle: "heart", awards: "rosette" },
  rulePictures: {
    empty_stacks: () => icon("flag"),
    spinner: (shares) => wheel(shares, 0),
    flowerpots: () => picture("-16 -30 32 32", flowerpot),
  },
  textRules: {},
  realTable: {
    board: async () => (await import("./real-table/page.js")).board,
    throw: async () => (await import("./real-table/throwing.js")).throwing,
  },
  inShort: ["houses", "market", "wolf"],
};
