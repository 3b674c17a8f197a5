/** The team game's wheelbarrow, its houses piece by piece, and its three wolves. */

import { cottagePart } from "../../art/cottages.js";
import { at, CREAM, GOLD, POPPY, picture } from "../../art/drawing.js";
import { pigFigure } from "../../art/pigs.js";
import { wolfFace } from "../../art/wolf.js";
import { svg } from "../../vendor/lit-html.js";
import { PARTS } from "./view.js";

/** @import { Looks } from "../../art/pigs.js" */

/** About 110 long, standing on the origin with its wheel to the right. */
export const wheelbarrow = svg`<path d="M-58-50L-30-40L32-14M-18-24L-24-2" stroke-width="9"/>
  <path d="M-58-50L-30-40L32-14M-18-24L-24-2" stroke="#b9814a" stroke-width="4"/>
  <path d="M-36-56H52L28-20H-20Z" fill="#3d9bb0"/><path d="M-24-47H34" stroke="#a9def5"/>
  <circle cx="32" cy="-14" r="14" fill=${GOLD}/><circle cx="32" cy="-14" r="3" fill=${CREAM}/>`;

/**
 * The first pig pushes, and the others walk behind. It stands on the origin.
 * @param {Looks[]} pigs
 */
export function crew([pusher, ...others]) {
  const followers = others.map(
    (pig, n) =>
      svg`<g transform=${at([8, 46, -62, -14][n], [-44, -40, -22, -62][n], 0.46)}>${pigFigure(pig, "happy")}</g>`,
  );
  return svg`${followers.reverse()}<g transform=${at(-34, 0, 0.76)}>${pigFigure(pusher, "happy")}</g>
    <g transform=${at(26, 2, 0.74)}>${wheelbarrow}</g>`;
}

/**
 * What is missing is faint, except for a piece that is `coming`.
 * @param {string} material
 * @param {number} held
 * @param {boolean} [coming]
 */
export function site(material, held, coming = false) {
  const look = (/** @type {number} */ n) =>
    n < held ? "built" : coming && n === held ? "coming" : "lacking";
  return PARTS.map(
    (part, n) => svg`<g class=${look(n)} data-part=${part}>${cottagePart(material, part)}</g>`,
  );
}

/** @type {(...given: Parameters<typeof site>) => unknown} */
export const sitePicture = (...given) => picture("-48 -98 96 102", site(...given));

/** @type {Record<string, string>} */
const FRAMES = { door: "-44 -51 56 56", window: "-10 -51 56 56", roof: "-48 -114 96 96" };

/** @type {(material: string, part: string) => unknown} */
export const piece = (material, part) => picture(FRAMES[part], cottagePart(material, part));

/** @type {Record<string, unknown>} Worn on `wolfFace`. */
const AIRS = {
  sleepy: svg`<path d="M-29-14L-6-8V3H-29ZM29-14L6-8V3H29Z" fill="#7f8aa3" stroke="none"/>
    <path d="M-26-5q8 7 17 1M26-5q-8 7-17 1"/>
    <path d="M-27-27Q-12-62 22-56Q42-50 46-30Q34-42 26-27Z" fill="#8fd4f2"/>
    <rect x="-30" y="-31" width="60" height="10" rx="5" fill="#fff"/><circle cx="46" cy="-27" r="7" fill="#fff"/>`,
  hungry: svg`<path d="M-7 31V42a7 7 0 0 0 14 0V31Z" fill="#f4808c" stroke-width="2.5"/>`,
  starving: svg`<path d="M-32 26Q0 52 32 26L0 62Z" fill=${POPPY}/>
    <path d="M-46 56V26M-53 8V20q7 10 14 0V8M-46 8V22M46 56V8q10 12 0 28" fill="#fff" stroke-width="3.5"/>`,
};

/** @param {string} kind About 100 across, centred on the origin. */
export const wolfOfKind = (kind) => svg`${wolfFace}${AIRS[kind]}`;

/** @param {string} kind */
export const wolfBadge = (kind) => picture("-60 -60 120 124", wolfOfKind(kind));
