/** The chase game's box. */

import { at, picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { pile, piles } from "../../art/materials.js";
import { pigFigure } from "../../art/pigs.js";
import { arranged, fir, meadow, toadstool } from "../../art/scenery.js";
import { wolfFigure } from "../../art/wolf.js";
import { svg } from "../../vendor/lit-html.js";
import { finishedHouse } from "./art.js";
import { lengths } from "./lengths.js";

const pilePicture = (/** @type {string} */ material) => picture("-34 -34 68 68", pile(material));

const HEAD_STARTS = [["sticks"], ["bricks"], ["bricks", "sticks"], ["bricks", "bricks"]];

/** @type {import("../../client/games.js").Cover} */
export const cover = {
  picture: picture(
    "0 0 320 220",
    svg`${meadow("#ddd3f3")}${arranged([
      [fir, 26, 156, 1.1],
      [fir, 166, 140, 0.75],
      [fir, 294, 152, 1.15],
      [wolfFigure("sneaking"), 92, 200, 0.86],
      [toadstool, 166, 206],
    ])}<g transform=${at(218, 200, 0.8, 9)}>${pigFigure(1, "worried")}</g>
      <g transform=${at(284, 186, 0.75)}>${pile("bricks")}</g>`,
    "cover",
  ),
  landmark: svg`${arranged([
    [fir, 24, 120, 0.8],
    [fir, 108, 108, 0.9],
    [fir, 178, 120, 0.85],
    [wolfFigure("sneaking"), 62, 134, 0.6],
  ])}<g class="waving"><g transform=${at(146, 134, 0.6, 9)}>${pigFigure(1, "worried")}</g></g>`,
  house: finishedHouse,
  age: 6,
  page: 8,
  lengths,
  headStart: (steps) => piles(HEAD_STARTS[steps - 1]),
  // The last wall is always left to build.
  mostHeadStart: ({ walls }) => (walls === 2 ? 2 : 4),
  chooseStarter: false,
  flags: { gentle: "heart" },
  rulePictures: {
    action_points: () => icon("bolt"),
    walls: () => icon("home"),
    load: () => icon("basket"),
    nightfall: () => icon("moon"),
    rounds: () => icon("flag"),
    straw: () => pilePicture("straw"),
    sticks: () => pilePicture("sticks"),
    bricks: () => pilePicture("bricks"),
  },
  textRules: {},
  inShort: ["wood", "houses", "points"],
};
