/** The race game's box. */

import { ownCottage } from "../../art/cottages.js";
import { at, picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { piles } from "../../art/materials.js";
import { pigFigure } from "../../art/pigs.js";
import { spotted } from "../../art/pips.js";
import { arranged, cloud, meadow, oak } from "../../art/scenery.js";
import { COUNTING_LEVELS, safeHouse, squareArt } from "../../art/squares.js";
import { wheel } from "../../art/wheel.js";
import { svg } from "../../vendor/lit-html.js";
import { lengths } from "./lengths.js";
import { trackRule } from "./track-rule.js";

/** @type {import("../../client/games.js").Cover} */
export const cover = {
  picture: picture(
    "0 0 320 220",
    svg`${meadow("#ffeab8")}<path d="M-10 186Q90 208 170 186T256 140" stroke="#f3dfae" stroke-width="40"/>
      ${arranged([
        [cloud, 150, 44, 0.55],
        [oak, 36, 152, 0.85],
        [safeHouse, 258, 142, 0.9],
        [squareArt("straw"), 42, 192, 0.66],
        [squareArt("wolf"), 96, 195, 0.66],
        [squareArt("bricks"), 202, 176, 0.66],
      ])}<g transform=${at(142, 178, 0.78, 10)}>${pigFigure(2, "cheering")}</g>
      <g transform=${at(278, 186, 0.66, 14)}>${spotted(5)}</g>`,
    "cover",
  ),
  landmark: svg`<path d="M14 130Q70 146 112 126T150 104" stroke="#f3dfae" stroke-width="26"/>
    ${arranged([
      [safeHouse, 146, 106, 0.8],
      [squareArt("straw"), 26, 128, 0.46],
      [squareArt("bricks"), 112, 128, 0.46],
    ])}<g class="waving"><g transform=${at(66, 126, 0.66, 10)}>${pigFigure(2, "cheering")}</g></g>
    <g transform=${at(168, 124, 0.6, 14)}>${spotted(5)}</g>`,
  age: 4,
  page: 1,
  counting: COUNTING_LEVELS,
  house: ownCottage,
  lengths,
  headStart: (steps) => piles(["bricks", "sticks", "straw", "bricks"].slice(0, steps)),
  isAllLuck: true,
  chooseStarter: true,
  hasChoices: ({ players, gentle }) => players > 2 && !gentle,
  flags: { gentle: "heart" },
  rulePictures: { spinner: (shares) => wheel(shares, 0), track: () => icon("flag") },
  textRules: { track: trackRule },
  inShort: ["houses", "track"],
};
