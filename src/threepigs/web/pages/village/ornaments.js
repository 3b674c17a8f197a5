/** What a child can add to a house, in the order of `houses-model.js`'s choices. The first is nothing. */

import { at, CREAM, GOLD, POPPY, times } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { buildingOf, PAINTS } from "../../pigs/houses.js";
import { houseLooks } from "../../pigs/houses-model.js";
import { svg } from "../../vendor/lit-html.js";

/** @type {(x: number, y: number) => unknown} */
const sunflower = (
  x,
  y,
) => svg`<path d="M${x} 0V${y}M${x} -8q8-2 8-9M${x} -14q-8-2-8-9" stroke="#468a36" stroke-width="2.5"/>
  <circle cx=${x} cy=${y} r="8" stroke=${GOLD} stroke-width="7" stroke-dasharray="1 5.3"/><circle cx=${x} cy=${y} r="6" fill="#8a5a30" stroke="#f2b01e"/>`;

/** Each stands on the origin, and is about 40 tall. */
export const ROOF = [
  "",
  svg`<path d="M0 0V-36"/><path d="M0-36Q8-40 14-34T28-32Q22-22 14-22T0-20Z" fill=${POPPY}/>`,
  svg`<path d="M0 0V-20M-12-11H13M8-15l5 4-5 4"/><path d="M-12-27q-7-1-4-5" stroke-width="1.6"/>
    <path d="M-8-18v-4C-18-36 8-40 10-31H15V-25H10L7-18H3V-21H-4V-18Z" fill=${GOLD}/><path d="M6-30h0"/>`,
  svg`<path d="M0 0L-12-22M0 0V-28M0 0L13-20" stroke-width="1.2"/><ellipse cx="-14" cy="-29" rx="8" ry="10" fill="#f4808c"/>
    <ellipse cx="15" cy="-27" rx="8" ry="10" fill="#8fd4f2"/><ellipse cy="-37" rx="8" ry="10" fill=${GOLD}/>`,
  svg`<path d="M0 0V-14"/><g transform=${at(0, -24, 0.7)}>${emblem("star")}</g>`,
];

export const GARDEN = [
  "",
  [sunflower(-7, -40), sunflower(8, -27)],
  svg`<path d="M0 0V-20" stroke-width="4"/><path d="M-12-20V-30a12 10 0 0 1 24 0V-20Z" fill="#3584d6"/>
    <path d="M-7-28H7" stroke-width="3"/><path d="M-5-29l3-10 12 3-2 7Z" fill=${CREAM} stroke-width="1.5"/>`,
  svg`<circle cy="-11" r="12" fill="#fff"/><path d="M-9-33l-1-9 8 3M9-33l1-9-8 3" fill="#fff"/><circle cy="-30" r="10" fill="#fff"/>
    <ellipse cy="-27" rx="4" ry="3" fill="#f08a3c" stroke-width="1.2"/><path d="M-4-33h0M4-33h0M0-12h0M0-6h0" stroke-width="3"/><path d="M-8-20H8l3 8" stroke=${POPPY} stroke-width="4"/>`,
  svg`<path d="M-2-14q-5-12 2-22" stroke="#468a36" stroke-width="3"/><ellipse cy="-12" rx="16" ry="12" fill="#f08a3c"/>
    <path d="M-5-23Q-11-12-5-1M5-23Q11-12 5-1" stroke="#b8541a" stroke-width="1.5"/><path d="M0-32q10-10 14 1q-8 5-14-1Z" fill="#6db54e" stroke-width="1.5"/>`,
];

/** @type {(draw: (n: number) => unknown) => (half: number) => unknown} */
const strung = (draw) => (half) =>
  svg`<path d="M${-half} 0Q0 12 ${half} 0" stroke-width="1.4"/>${times(6, (n) => {
    const along = (n - 2.5) / 3;
    return svg`<g transform=${at(along * half, 6 * (1 - along * along))}>${draw(n)}</g>`;
  })}`;

/** Each hangs from the origin, so far to either side. */
export const EAVES = [
  () => "",
  strung((n) => svg`<path d="M-4.5 0H4.5L0 10Z" fill=${PAINTS[n + 1]} stroke-width="1.3"/>`),
  strung(
    (n) =>
      svg`<circle cy="4" r="6.5" fill="#fff6c9" opacity=".7" stroke="none"/><circle cy="4" r="3.2" fill=${PAINTS[n + 1]} stroke-width="1.2"/>`,
  ),
];

/**
 * @param {import("../../pigs/pigs.js").House} house
 * @returns {[onTheHouse: unknown, inTheGarden: unknown]}
 */
export function ornamentsOf(house) {
  const [{ half, eaves, top, scale }, looks] = [buildingOf(house), houseLooks(house)];
  return [
    svg`<g stroke-width="2"><g transform=${at(0, -top * scale)}>${ROOF[looks.roof]}</g>
      <g transform=${at(0, (2 - eaves) * scale)}>${EAVES[looks.eaves](half * scale)}</g></g>`,
    svg`<g stroke-width="2" transform=${at(half * scale + 12, 5)}>${GARDEN[looks.garden]}</g>`,
  ];
}
