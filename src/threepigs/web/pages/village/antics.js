/** What a pig gets up to at each piece of furniture: `BEATS` things in turn. */

import { at, times } from "../../art/drawing.js";
import { svg } from "../../vendor/lit-html.js";

/** @import { Interior } from "./furniture.js" */

/**
 * @typedef {object} Antic
 * @property {import("../../controls/puppets.js").Pose} pose From the foot of the furniture.
 * @property {import("../../art/pigs.js").Mood} mood
 * @property {import("../../audio/sound.js").Effect} effect
 * @property {"bounce" | "breathe" | "wiggle" | "float"} motion
 * @property {number} [girth]
 * @property {(room: Interior) => unknown} [wearing] Drawn on the pig, whose face is 94 above its feet.
 * @property {(room: Interior) => unknown} [around] Drawn from the foot of the furniture.
 * @property {boolean} [hasEaten]
 */

/** @type {(drawing: (n: number) => unknown, places: number[][]) => unknown} */
const rising = (drawing, places) =>
  places.map(
    ([x, y], n) =>
      svg`<g transform=${at(x, y)}><g class="rising" .style=${`animation-delay:${-n * 0.6}s`}>${drawing(n)}</g></g>`,
  );

const snores = (/** @type {number} */ x) =>
  rising(
    (n) =>
      svg`<path transform="scale(${1 + n * 0.3})" d="M-5-6H5L-5 5H5" stroke="#3584d6" stroke-width="2.5"/>`,
    [
      [x, -76],
      [x + 18, -86],
      [x + 40, -92],
    ],
  );
const FEATHER = svg`<path d="M-8 4Q-6-8 9-6Q6 6-8 4Z" fill="#fff" stroke-width="1.5"/>`;
/** @param {Interior} room */
const splashes = ({ suds }) =>
  rising(
    (n) => svg`<circle r=${5 + (n % 3) * 2} fill=${suds} stroke-width="1.5"/>`,
    [
      [-42, -70],
      [44, -78],
      [-30, -98],
      [34, -104],
    ],
  );
/** @param {Interior} room */
const smeared = ({ smear }) =>
  svg`<path d="M-24-72q8 10 14 6M12-66q10 2 14-8M-30-88h0M31-92h0M8-48v8" stroke=${smear} stroke-width="9"/>`;

/** @type {Record<import("./model.js").Furniture, Antic[]>} */
export const ANTICS = {
  bed: [
    {
      pose: [12, -40, 0.55, -86],
      mood: "asleep",
      effect: "snore",
      motion: "breathe",
      wearing: () =>
        svg`<circle class="swelling" cx="50" cy="-80" r="20" fill="#cdeefb" fill-opacity=".8" stroke="#5fb4dc"/>`,
      around: () => snores(-14),
    },
    {
      pose: [-30, -36, 0.5],
      mood: "cheering",
      effect: "boing",
      motion: "bounce",
      around: () =>
        rising(
          () => FEATHER,
          [
            [-70, -70],
            [8, -84],
            [36, -70],
            [-58, -96],
          ],
        ),
    },
    {
      pose: [-54, -52, 0.46, 96],
      mood: "asleep",
      effect: "snore",
      motion: "wiggle",
      around: () => snores(20),
    },
  ],
  bath: [
    {
      pose: [0, -24, 0.6],
      mood: "happy",
      effect: "splash",
      motion: "wiggle",
      around: splashes,
      wearing: ({
        suds,
      }) => svg`<path d="M-38-84q-12 14 0 22q0 16 14 14q4 16 24 12q20 4 24-12q14 2 14-14q12-8 0-22q-10 16-22 16q-16 10-32 0q-12 0-22-16Z
        M-30-126q-10-18 8-22q4-20 22-14q18-6 22 14q18 4 8 22q-30-8-60 0Z" fill=${suds}/>`,
    },
    {
      pose: [0, -96, 0.55, 180],
      mood: "laughing",
      effect: "splash",
      motion: "wiggle",
      around: splashes,
    },
    {
      pose: [4, -66, 0.42, 12],
      mood: "amazed",
      effect: "pop",
      motion: "float",
      wearing: () =>
        svg`<circle cy="-76" r="98" fill="#cdeefb" fill-opacity=".35" stroke="#5fb4dc" stroke-width="5"/><path d="M-72-104q14-40 52-50" stroke="#fff" stroke-width="9"/>`,
    },
  ],
  table: [
    { pose: [-14, -14, 0.6], mood: "starry", effect: "collect", motion: "wiggle" },
    {
      pose: [0, -16, 0.62],
      mood: "loving",
      effect: "munch",
      motion: "breathe",
      girth: 1.45,
      hasEaten: true,
      wearing: smeared,
      around: ({ smear }) =>
        times(4, (n) => svg`<path d="M${n * 22 - 34} -44h0" stroke=${smear} stroke-width="6"/>`),
    },
    {
      pose: [0, -14, 0.6, -6],
      mood: "laughing",
      effect: "giggle",
      motion: "bounce",
      hasEaten: true,
      wearing: (room) =>
        svg`${smeared(room)}<g transform=${at(4, -132, 1.7, 10)} stroke-width="2">${room.food}</g>`,
    },
  ],
};
