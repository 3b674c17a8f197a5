/** The team game's box. */

import { cottage, ownCottage } from "../../art/cottages.js";
import { at, picture } from "../../art/drawing.js";
import { arranged, cloud, fir, meadow } from "../../art/scenery.js";
import { COUNTING_LEVELS } from "../../art/squares.js";
import { wolfFigure } from "../../art/wolf.js";
import { svg } from "../../vendor/lit-html.js";
import { crew, wolfBadge } from "./art.js";

/** @type {import("../../client/games.js").Cover} */
export const cover = {
  picture: picture(
    "0 0 320 220",
    svg`${meadow("#ffe0e0")}${arranged([
      [cloud, 150, 44, 0.55],
      [wolfFigure("sneaking"), 46, 150, 0.42],
      [fir, 20, 156, 0.8],
      [cottage("straw"), 176, 142, 0.55],
      [cottage("sticks"), 226, 140, 0.55],
      [cottage("bricks"), 280, 146, 0.62],
      [crew([0, 1, 2]), 130, 204, 0.95],
    ])}`,
    "cover",
  ),
  landmark: svg`${arranged([
    [cottage("straw"), 126, 96, 0.5],
    [cottage("bricks"), 166, 116, 0.66],
  ])}<g class="waving"><g transform=${at(72, 134, 0.92)}>${crew([3, 1, 2])}</g></g>`,
  age: 3,
  page: 4,
  counting: COUNTING_LEVELS,
  house: ownCottage,
  chooseStarter: false,
  flags: {},
  rulePictures: { wolf: wolfBadge },
  textRules: {},
  paper: async () => (await import("./paper.js")).paper,
  inShort: ["houses", "die", "huff"],
};
