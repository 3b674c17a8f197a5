/** A track's squares and landmarks, and the ways of counting along it. */

import { svg } from "../vendor/lit-html.js";
import { casement, door } from "./cottages.js";
import { at, CREAM, GOLD, POPPY, picture } from "./drawing.js";
import { emblem } from "./icons.js";
import { pile, texture } from "./materials.js";
import { motherPig } from "./pigs.js";
import { spotted } from "./pips.js";
import { daisy } from "./scenery.js";
import { wolfFace } from "./wolf.js";

/** Each landmark stands on the origin. */
export const mothersHouse = svg`<rect x="-32" y="-42" width="64" height="42" rx="2" fill="#fff1dc"/>
  <path d="M-42-38Q-32-76 0-80Q32-76 42-38Z" fill="#f4808c"/>
  <g transform=${at(0, -57, 0.5)}>${emblem("heart")}</g>
  <g transform=${at(-14, 0)}>${door}</g><g transform=${at(15, -20, 0.8)}>${casement}</g>`;

export const safeHouse = svg`<path d="M0-92V-122"/><path d="M0-122L24-114L0-105Z" fill=${POPPY}/>
  <rect x="-48" y="-52" width="96" height="52" rx="2" fill=${texture("bricks")}/>
  <path d="M-58-50L0-96L58-50Z" fill="#5d7fb0"/><g transform=${at(0, -68, 0.55)}>${emblem("star")}</g>
  <g transform=${at(0, 0, 1.25)}>${door}</g>
  <g transform=${at(-31, -28, 0.8)}>${casement}</g><g transform=${at(31, -28, 0.8)}>${casement}</g>`;

const GATE = svg`<path d="M-22-8H22V-1H-22ZM-22 8H22V15H-22Z" fill=${CREAM} stroke-width="2"/>
  <path d="M-21 21V-12l4-6 4 6V21ZM-10 21V-17l4.5-6 4 6V21ZM2 21V-17l4-6 4.5 6V21ZM13 21V-12l4-6 4 6V21Z" fill="#fff" stroke-width="2"/>`;

/** @type {Record<string, [colour: string, drawing: unknown]>} */
const SQUARES = {
  straw: ["#fff6cf", svg`<g transform="scale(.74)">${pile("straw")}</g>`],
  sticks: ["#e6f4cf", svg`<g transform="scale(.78)">${pile("sticks")}</g>`],
  bricks: ["#ffe0d2", svg`<g transform="scale(.68)">${pile("bricks")}</g>`],
  wolf: ["#c9c2e6", svg`<g transform="scale(.52)">${wolfFace}</g>`],
  grass: ["#c6e8a0", svg`<g transform=${at(0, 16, 1.3)}>${daisy}</g>`],
  gate: ["#8fd4f2", GATE],
  mother: [
    CREAM,
    svg`<g transform=${at(-3, 23, 0.8)}>${mothersHouse}</g><g transform=${at(16, 33, 0.31)}>${motherPig}</g>`,
  ],
  lane: [GOLD, svg`<g transform="scale(.6)" opacity=".55">${emblem("steps")}</g>`],
};

/**
 * A square 64 across, centred on the origin.
 * @param {string} kind
 */
export function squareArt(kind) {
  if (kind === "middle") return svg`<g transform=${at(0, 32, 1.05)}>${safeHouse}</g>`;
  const [colour, drawing] = SQUARES[kind];
  return svg`<circle cy="3" r="31" fill="#472a1c" opacity=".2" stroke="none"/>
    <circle r="31" fill=${colour} stroke-width="2.5"/>${drawing}`;
}

/** @param {number} level How a child counts. */
function countingPicture(level) {
  const square = (/** @type {number} */ x, /** @type {string} */ sign, fill = CREAM) =>
    svg`<circle cx=${x} cy="18" r="12" fill=${fill} stroke-width="2"/><text x=${x} y="24">${sign}</text>`;
  const die = svg`<g transform=${at(-14, -16, 0.55)}>${spotted(3)}</g>`;
  const drawings = [
    svg`<g transform="scale(1.1)">${emblem("steps")}</g>`,
    svg`${square(-24, "1")}${square(0, "2")}${square(24, "3", GOLD)}<path d="M-24 0q12-26 24 0q12-26 24 0" stroke-dasharray="1 6"/>`,
    svg`${die}<g transform=${at(20, -14, 0.7)}>${emblem("flag")}</g>${square(-24, "2")}${square(0, "3", GOLD)}${square(24, "4")}`,
    svg`${die}${square(-24, "")}${square(0, "")}${square(24, "?", GOLD)}<path d="M6-22Q26-22 24 0M18-6l6 7 6-8"/>`,
  ];
  return picture("-38 -38 76 76", drawings[level], "numbered");
}

/** For the set-up page of a game with a track. */
export const COUNTING_LEVELS = /** @type {const} */ ({
  code: "counting",
  field: "counting",
  highest: 3,
  picture: countingPicture,
  unchosen: countingPicture(1),
});
