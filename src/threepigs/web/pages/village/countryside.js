/** The ground of a village, a stretch at a time, and those who come to live there. */

import { butterfly, chick, hedgehog, hen, owl, rainbow } from "../../art/critters.js";
import { at, CREAM, POPPY, times } from "../../art/drawing.js";
import { motherPig } from "../../art/pigs.js";
import { arranged, bush, cloud, daisy, fir, oak, pond, tuft } from "../../art/scenery.js";
import { wolfFace } from "../../art/wolf.js";
import { svg } from "../../vendor/lit-html.js";
import { HIGH, LANES, laneAt, WIDE } from "./land-model.js";

/** @import { Surprise } from "../../controls/surprises.js" */

const LANE_PATHS = LANES.map(
  (_, lane) =>
    `M${times(29, (n) => `${n * 20 - 20} ${Math.round(laneAt(n * 20 - 20, lane)) + 20}`).join("L")}`,
).join("");
/** @type {(x: number, lane: number) => string} From that lane down to the next. */
const byway = (x, lane) =>
  `M${x} ${laneAt(x, lane) + 20}c-24 44 22 80 0 ${laneAt(x, lane + 1) - laneAt(x, lane)}`;
const BYWAYS = [
  byway(260, 0) + byway(130, 1),
  byway(130, 0) + byway(390, 1),
  byway(390, 0) + byway(260, 1),
];

const WINDMILL = svg`<path d="M-17 0L-11-52H11L17 0Z" fill=${CREAM}/><path d="M-14-50Q0-74 14-50Z" fill=${POPPY}/><path d="M-5 0V-12a5 5 0 0 1 10 0V0" fill="#a06a39"/>
  <g transform="translate(0 -52)"><g data-toy="mill">${times(4, (n) => svg`<path transform="rotate(${n * 90 + 30})" d="M0 0V-42H11V-12H0" fill="#fff" stroke-width="2.2"/>`)}</g></g>`;
const SHEEP = svg`<g data-toy="flower" stroke-width="2"><path d="M-7 0V-8M7 0V-8"/>
  <path d="M-12-7C-22-8-20-22-11-20C-8-28 6-28 9-20C20-20 18-6 10-7Q0-3-12-7Z" fill="#fff"/><ellipse cx="15" cy="-18" rx="6" ry="5" fill="#5d6781"/><path d="M17-19h0" stroke="#fff"/></g>`;
const CARROT = svg`<g data-toy="flower" stroke-width="2"><path d="M0-8V-24M0-8L-8-21M0-8L8-21" stroke="#468a36" stroke-width="3.5"/><path d="M-6 0Q-7-10 0-10T6 0Z" fill="#f08a3c"/></g>`;
const PATCH = svg`<rect x="-100" y="-34" width="200" height="72" rx="26" fill="#b9814a" stroke="#8a5a30"/>
  ${arranged(times(10, (n) => [CARROT, (n % 5) * 36 - 74 + (n > 4 ? 6 : 0), n > 4 ? 26 : -8, 1.1]))}`;

/** @type {{far: Parameters<typeof arranged>[0], near: Parameters<typeof arranged>[0], surprises: Surprise[]}[]} */
const SORTS = [
  {
    far: [
      [cloud, 150, 66, 0.8],
      [fir, 30, 178, 0.55],
      [oak, 250, 164, 0.55],
      [WINDMILL, 430, 148],
    ],
    near: [
      [pond, 330, 654, 1.9],
      [bush, 46, 704],
      [daisy, 150, 706, 1.3],
      [daisy, 490, 620, 1.3],
    ],
    surprises: [
      ["sun", 330, 56],
      ["lily", 270, 672],
      ["fish", 396, 660],
    ],
  },
  {
    far: [
      [cloud, 400, 56, 0.7],
      [SHEEP, 120, 150],
      [SHEEP, 176, 160, -0.9],
      [fir, 390, 160, 0.6],
      [fir, 436, 168, 0.5],
    ],
    near: [
      [PATCH, 230, 652],
      [oak, 458, 700, 1.1],
      [daisy, 30, 630, 1.3],
    ],
    surprises: [
      ["rainbow", 220, 84],
      ["rabbit", 80, 690],
      ["mole", 384, 690],
    ],
  },
  {
    far: [
      [cloud, 110, 60, 0.6],
      [cloud, 380, 84, 0.8],
      [oak, 100, 156, 0.6],
      [fir, 150, 164, 0.5],
      [SHEEP, 400, 156],
    ],
    near: [
      [oak, 70, 700, 1.05],
      [pond, 410, 664, 1.2],
      [daisy, 240, 640, 1.3],
      [daisy, 310, 706, 1.3],
    ],
    surprises: [
      ["bird", 170, 704],
      ["hedgehog", 262, 696],
      ["owl", 270, 170],
    ],
  },
];

/** @param {number} stretch */
export const surprisesOf = (stretch) => SORTS[stretch % SORTS.length].surprises;

/** By a stretch's number, in turn. Each meets its neighbours at the same heights. */
export const GROUNDS = SORTS.map(
  ({ far, near }, sort) => svg`<g stroke="none">
    <path d="M-1 140C60 140 80 ${[120, 96, 110][sort]} 160 ${[126, 104, 116][sort]}S300 150 400 ${[112, 130, 104][sort]}S480 140 521 140V300H-1Z" fill="#c9e8b0"/>
    <path d="M-1 186C100 186 140 ${[150, 176, 160][sort]} 260 ${[160, 172, 156][sort]}S420 186 521 186V${HIGH}H-1Z" fill="#a8d77e"/>
    <path d="M-1 600C100 600 160 584 260 590S420 600 521 600V${HIGH}H-1Z" fill="#9ad06e"/></g>
    <svg x="-3" width=${WIDE + 6} height=${HIGH} viewBox="-3 0 ${WIDE + 6} ${HIGH}">${[
      ["#dcc089", 27],
      ["#f3dfae", 21],
    ].map(
      ([colour, width]) =>
        svg`<path d=${LANE_PATHS + BYWAYS[sort]} stroke=${colour} stroke-width=${width}/>`,
    )}</svg>
    ${arranged(times(9, (n) => [n % 3 ? tuft : daisy, 24 + ((n * 173 + sort * 90) % 470), 218 + (n % 3) * 130 + (n % 2) * 14]))}
    ${arranged([...far, ...near])}`,
);

const DECKCHAIR = svg`<path d="M-26 0L16-50M22 0L-20-22" stroke="#8a5a30" stroke-width="5"/><path d="M-26-18Q6-10 16-52" stroke=${POPPY} stroke-width="8"/>
  <g data-toy="wolf"><path d="M-6-24L-26-26-32-8" stroke-width="11"/><path d="M-6-24L-26-26-32-8" stroke="#7f8aa3" stroke-width="6"/>
  <ellipse cx="-2" cy="-32" rx="13" ry="14" fill="#7f8aa3" stroke-width="2.2"/><g transform=${at(4, -56, 0.42, 8)}>${wolfFace}
  <path d="M-34-10H34M-30-10Q-30 8-17 8T-4-10ZM30-10Q30 8 17 8T4-10Z" fill="#472a1c"/></g></g>`;

/** @type {(toy: string, drawing: unknown) => unknown} */
const toy = (toy, drawing) => svg`<g data-toy=${toy}>${drawing}</g>`;

/** @type {Record<import("./discoveries-model.js").Visitor, unknown>} From the foot of their house. */
export const VISITORS = {
  owl: arranged([[toy("owl", owl), -34, 30, 0.8]]),
  butterflies: arranged([
    [toy("flower", butterfly), 58, -46, 0.6],
    [toy("flower", butterfly), 36, 26, -0.5],
  ]),
  rainbow: svg`<g opacity=".85">${arranged([[rainbow, 0, -72, 1.3]])}</g>`,
  wolf: arranged([[DECKCHAIR, 24, 42]]),
  hens: arranged([
    [toy("bird", hen), 62, 28],
    [toy("bird", chick), 26, 28],
    [toy("bird", chick), 4, 30],
  ]),
  hedgehogs: arranged([
    [toy("flower", hedgehog), 58, 30, 0.9],
    [toy("flower", hedgehog), 18, 30, 0.55],
  ]),
  mother: arranged([[toy("pig", motherPig), 62, 32, 0.46]]),
};
