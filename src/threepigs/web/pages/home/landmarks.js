/** The places of the first page. Each is drawn 200 by 150, on a patch of grass. */

import { cottage } from "../../art/cottages.js";
import { at, CREAM, POPPY, picture } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { pigFigure, pigHead, unmadeFigure } from "../../art/pigs.js";
import { arranged, bush, daisy, patch, toadstool } from "../../art/scenery.js";
import { wolfFace } from "../../art/wolf.js";
import { houseDrawing } from "../../pigs/houses.js";
import { looksOf } from "../../pigs/pigs.js";
import { svg } from "../../vendor/lit-html.js";

/** @import { OwnPig } from "../../pigs/pigs.js" */

/** @param {unknown} drawing */
export const landmark = (drawing) => picture("0 0 200 150", [patch, drawing], "landmark");

export const storybook = svg`<path d="M78 132L82 104H118L122 132Q100 140 78 132Z" fill="#a06a39"/>
  <path d="M22 32H178V112H112Q100 120 88 112H22Z" fill=${POPPY}/>
  <path d="M100 28Q68 10 30 22V102Q68 92 100 110Q132 92 170 102V22Q132 10 100 28Z" fill=${CREAM}/><path d="M100 28V110"/>
  ${arranged([
    [pigHead(0, "cheering"), 65, 56, 0.52],
    [wolfFace, 135, 54, 0.52],
    [toadstool, 46, 136],
    [daisy, 156, 138],
  ])}<path d="M46 86q18-4 38 4M116 90q20-8 38-4" stroke-width="2.5" opacity=".5"/>`;

/** @param {OwnPig | undefined} pig Its newest houses stand here, once it has any. */
export function hamlet(pig) {
  const own =
    pig?.houses
      .slice(-3)
      .reverse()
      .map((it) => houseDrawing(it)) ?? [];
  const [front, left, right] = ["bricks", "straw", "sticks"].map(
    (material, n) => own[n] ?? cottage(material),
  );
  return svg`<g class="pig-${pig?.colour ?? 0}">${arranged([
    [left, 44, 116, 0.72],
    [right, 156, 116, 0.72],
    [front, 100, 132, 0.9],
    [bush, 168, 136, 0.5],
    [daisy, 36, 138],
  ])}</g>`;
}

/** @param {OwnPig[]} pigs The first stands in front. */
export function ownCorner([first, ...others]) {
  if (!first)
    return svg`<g transform=${at(92, 134, 0.82)}>${unmadeFigure}</g><g transform=${at(150, 104, 1.1)}>${emblem("plus")}</g>`;
  return svg`${others.slice(0, 2).map((pig, n) => svg`<g transform=${at(n ? 42 : 158, 128, 0.55)}>${pigFigure(looksOf(pig), "happy")}</g>`)}
    <g class="waving"><g transform=${at(100, 134, 0.82)}>${pigFigure(looksOf(first), "cheering")}</g></g>`;
}
