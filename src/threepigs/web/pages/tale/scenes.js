/** The picture book's pages, as they look after so many taps. */

import { casement, cottage, door } from "../../art/cottages.js";
import { at, CREAM, GOLD, times } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { pile, texture } from "../../art/materials.js";
import { motherPig, pigFigure, pigHead } from "../../art/pigs.js";
import { arranged, bush, cloud, daisy, fir, nightSky, oak, toadstool } from "../../art/scenery.js";
import { wolfFace, wolfFigure } from "../../art/wolf.js";
import { actor } from "../../controls/puppets.js";
import { nothing, svg } from "../../vendor/lit-html.js";

/** @import { Effect } from "../../audio/sound.js" */
/** @import { Looks } from "../../art/pigs.js" */
/** @import { Surprise } from "../../controls/surprises.js" */

/**
 * @typedef {object} Scene
 * @property {Effect[]} sounds One for each tap that the page takes.
 * @property {[x: number, y: number, size: number]} spot What there is to tap.
 * @property {number} star Which of the three pigs it is about.
 * @property {Surprise[]} surprises
 * @property {(taps: number, cast: Looks[], hiding?: unknown) => unknown} draw `hiding` is its surprises.
 */

/** @type {[number, number]} */
export const SIZE = [400, 300];

/**
 * It reaches far beyond the page, to fill a screen of any shape.
 * @param {string} sky
 * @param {boolean} [isNight]
 */
function outdoors(sky, isNight = false) {
  const [far, near] = isNight ? ["#3f7a62", "#4f8f5f"] : ["#bfe2a0", "#a8d77e"];
  return svg`<g stroke="none"><path d="M-900-900H1300V1200H-900Z" fill=${sky}/>
    <path d="M-900 190H-120Q40 130 200 180T520 170H1300V1200H-900Z" fill=${far}/>
    <path d="M-900 215H-60Q160 190 300 212T560 205H1300V1200H-900Z" fill=${near}/></g>
    ${
      isNight
        ? nightSky
        : arranged([
            [cloud, -60, 50, 0.7],
            [cloud, 460, 30, 0.5],
            [cloud, 220, -70, 0.9],
          ])
    }
    ${arranged([
      [oak, -72, 225, 1.4],
      [fir, -160, 215, 1.2],
      [fir, 452, 220, 1.3],
      [oak, 540, 230, 1.2],
      [daisy, -24, 296],
      [toadstool, 424, 296],
      [bush, 70, 420, 1.2],
      [daisy, 300, 380, 1.3],
    ])}`;
}

/**
 * A house goes up from a heap, an armful at a time.
 * @param {number} pig
 * @param {string} material
 * @param {string} sky
 * @param {import("../../art/pigs.js").Mood} afterwards
 * @param {number} armfuls
 * @param {Surprise[]} surprises
 * @returns {Scene}
 */
function building(pig, material, sky, afterwards, armfuls, surprises) {
  return {
    star: pig,
    surprises,
    sounds: [...times(armfuls - 1, () => /** @type {Effect} */ ("place")), "cheer"],
    spot: [68, 234, 116],
    draw(taps, cast, hiding) {
      const isDone = taps === armfuls;
      const height = (46 * Math.min(taps, armfuls - 1)) / (armfuls - 1);
      const walls = svg`<path d="M-34 0V-46H34V0ZM-43-46L0-86L43-46" stroke-width="1.5" stroke-dasharray="2 5" opacity=".5"/>
        ${taps ? svg`<rect x="-34" y=${-height} width="68" height=${height} rx="2" fill=${texture(material)}/>` : nothing}`;
      const heap = [
        [40, 262],
        [94, 262],
        [66, 222],
        [66, 262],
      ].slice(0, armfuls);
      return svg`${outdoors(sky)}${actor(isDone ? cottage(material) : walls, [292, 262, 2.15])}${hiding}
        ${heap.map(([x, y], n) => (armfuls - n > taps ? actor(pile(material), [x, y, 1.05]) : actor(pile(material), [292, 190, 1, 200], false)))}
        ${actor(pigFigure(cast[pig], isDone ? afterwards : "happy"), [166, 280, 0.85, isDone ? -8 : 0])}`;
    },
  };
}

/** @param {Looks[]} pigs Looking out of a round window in a cottage's roof. */
const peeping = (pigs, mood = /** @type {import("../../art/pigs.js").Mood} */ ("worried")) =>
  pigs.map((pig, n) => {
    const place = at((n - (pigs.length - 1) / 2) * 21, -59, 0.2);
    return svg`<g transform=${place}><circle cy="-4" r="58" fill="#fff3b8" stroke-width="8"/>${pigHead(pig, mood)}</g>`;
  });

/**
 * @param {string} material
 * @param {number} count How many pigs are inside.
 * @param {Surprise[]} surprises
 * @returns {Scene}
 */
function blowing(material, count, surprises) {
  const flung = [
    [330, 60, 140],
    [240, 96, -80],
    [384, 150, 60],
    [290, 150, 200],
    [226, 280, 90],
  ];
  return {
    star: count - 1,
    surprises,
    sounds: ["huff", "puff"],
    spot: [84, 190, 160],
    draw(taps, cast, hiding) {
      const [isDown, pigs] = [taps === 2, cast.slice(0, count)];
      const pose = /** @type {const} */ (["sneaking", "inhaling", "blowing"])[taps];
      return svg`${outdoors("#d7ecf5")}
        ${actor([cottage(material), peeping(pigs)], isDown ? [480, 60, 1, 70] : [292, 262, 2.15, taps * -3], !isDown)}
        ${hiding}${flung.map(([x, y, turn]) => actor(pile(material), isDown ? [x, y, 0.8, turn] : [292, 200, 0.5], isDown))}
        ${pigs.map((pig, n) => actor(pigFigure(pig, "amazed"), isDown ? [356 - n * 62, 284, 0.6, 14] : [280, 262, 0.3], isDown))}
        ${actor(wolfFigure(pose), [84, 280, 1.05])}`;
    },
  };
}

const MOTHERS_HOUSE = svg`<rect x="-32" y="-42" width="64" height="42" rx="2" fill="#fff1dc"/>
  <path d="M-42-38Q-32-76 0-80Q32-76 42-38Z" fill="#9fd0c0"/>
  <g transform=${at(0, -57, 0.5)}>${emblem("heart")}</g><g transform=${at(-17, -20, 0.7)}>${casement}</g>
  <path d="M1 0V-22a11 11 0 0 1 22 0V0Z" fill="#5b3a28" stroke-width="2"/>`;
const BUBBLE = svg`<circle r="14" fill="#fff" stroke="#7cc4e4"/><path d="M-7-3q2-5 7-5" stroke="#bfe6f7"/>`;
const TUB = svg`<path d="M-44-4l-7 12M44-4l7 12" stroke-width="7"/><path d="M-66-52H66Q64 0 30 0H-30Q-64 0-66-52Z" fill="#8fd4f2"/>
  <rect x="-72" y="-60" width="144" height="13" rx="6" fill=${CREAM}/>`;
const SLICE = svg`<path d="M0 0L-22-20Q0-32 22-20Z" fill="#f3c268"/><path d="M-22-20Q0-32 22-20" stroke="#c9812f" stroke-width="6"/>`;
const PIE = svg`<path d="M-40-14H40L32 2H-32Z" fill="#c8d0dc"/><path d="M-42-14Q0-52 42-14Z" fill="#f3c268"/>
  <path d="M-14-26l4 6M0-29v8M14-26l-4 6" stroke="#a8323c"/><path d="M-8-44q-6-8 0-14M8-44q-6-8 0-14" stroke="#fff"/>`;

const indoors = svg`<path d="M-900-900H1300V1200H-900Z" fill="#ffe9c4" stroke="none"/>
  <path d="M-900 250H1300V1200H-900Z" fill="#d9a66a"/>
  <rect x="18" y="40" width="70" height="70" rx="8" fill="#3b4a86"/><path d="M53 40V110M18 75H88" stroke=${CREAM} stroke-width="5"/>
  <path d="M34 58h0M72 92h0M70 54h0" stroke=${GOLD} stroke-width="6"/>`;

/** @type {Scene[]} */
export const SCENES = [
  {
    star: 0,
    surprises: [
      ["sun", 236, 52],
      ["bird", 262, 200],
      ["mole", 156, 298],
    ],
    sounds: ["oink", "oink", "oink"],
    spot: [130, 222, 110],
    draw: (
      taps,
      cast,
      hiding,
    ) => svg`${outdoors("#c9ecf8")}${hiding}${actor(MOTHERS_HOUSE, [104, 256, 2.2])}
      ${actor(door, [130, 256, 2.2], taps === 0)}${actor(motherPig, [44, 288, 0.72])}
      ${times(3, (n) => actor(pigFigure(cast[n], "cheering"), n < taps ? [358 - n * 72, 276 + n * 6, 0.7] : [130, 256, 0.3], n < taps))}`,
  },
  building(0, "straw", "#fff0bf", "asleep", 3, [
    ["sun", 186, 48],
    ["wolf", 40, 172],
    ["mole", 330, 294],
  ]),
  building(1, "sticks", "#d4f0e4", "cheering", 3, [
    ["rainbow", 180, 76],
    ["bird", 56, 176],
    ["hedgehog", 250, 296],
  ]),
  building(2, "bricks", "#ffdcc2", "cheering", 4, [
    ["rainbow", 170, 76],
    ["wolf", 40, 172],
    ["snail", 340, 296],
  ]),
  {
    star: 0,
    surprises: [
      ["sun", 196, 46],
      ["owl", 32, 190],
      ["frog", 360, 296],
    ],
    sounds: ["knock", "knock", "growl"],
    spot: [260, 226, 110],
    draw: (taps, cast, hiding) => svg`${outdoors("#ddd3f3")}
      ${actor([cottage("straw"), taps > 1 ? peeping([cast[0]]) : nothing], [292, 262, 2.15, taps % 2])}${hiding}
      ${actor(wolfFigure("sneaking"), [86 + taps * 16, 280, 1.05, (taps % 2) * 6])}`,
  },
  blowing("straw", 1, [
    ["rainbow", 196, 66],
    ["butterfly", 184, 296],
    ["rabbit", 284, 298],
  ]),
  blowing("sticks", 2, [
    ["sun", 190, 46],
    ["mole", 186, 296],
    ["butterfly", 28, 300],
  ]),
  {
    star: 2,
    surprises: [
      ["rainbow", 186, 66],
      ["hedgehog", 196, 296],
      ["frog", 350, 296],
    ],
    sounds: ["huff", "puff", "huff", "puff", "sag"],
    spot: [84, 190, 160],
    draw: (taps, cast, hiding) => svg`${outdoors("#ffdcc2")}
      ${actor([cottage("bricks"), peeping(cast, taps === 5 ? "cheering" : "worried")], [292, 262, 2.15])}${hiding}
      ${actor(wolfFigure(taps === 5 ? "tired" : taps % 2 ? "inhaling" : taps ? "blowing" : "sneaking"), [84, 280, 1.05])}`,
  },
  {
    star: 2,
    surprises: [
      ["spider", 146, 40],
      ["mouse", 330, 120],
      ["star", 40, 96],
    ],
    sounds: ["boing", "boing", "boing", "tumble"],
    spot: [250, 244, 140],
    draw: (
      taps,
      cast,
      hiding,
    ) => svg`${indoors}<path d="M160 250V120H200V-900H300V120H340V250Z" fill=${texture("bricks")}/>
      <path d="M186 250V170Q250 110 314 170V250Z" fill="#3a3040"/>${hiding}
      ${actor(wolfFace, taps === 4 ? [250, 192, 0.85, -10] : [250, 162, 0.42, 180])}
      ${times(12, (n) => actor(BUBBLE, n < taps * 3 ? [190 + ((n * 47) % 124), n < 9 ? 222 - (n % 3) * 7 : 120 + (n % 3) * 16, 1.2 - (n % 4) * 0.15] : [250, 250, 0.2], n < taps * 3))}
      ${actor(TUB, [250, 284])}
      ${times(3, (n) => actor(pigFigure(cast[n], taps === 4 ? "laughing" : "amazed"), [[44, 116, 368][n], 288, 0.68]))}`,
  },
  {
    star: 2,
    surprises: [
      ["star", 110, 60],
      ["owl", 30, 170],
      ["rainbow", 316, 104],
    ],
    sounds: ["collect", "collect", "collect", "cheer"],
    spot: [200, 240, 110],
    draw: (
      taps,
      cast,
      hiding,
    ) => svg`${outdoors("#46569a", true)}${actor(cottage("bricks"), [200, 196, 1.2])}${hiding}
      ${times(3, (n) => actor(pigFigure(cast[n], taps > n ? "loving" : "happy"), [[40, 108, 258][n], 262, 0.72]))}
      ${actor(wolfFigure(taps === 4 ? "sneaking" : "tired"), [364, 266, -0.72])}
      <path d="M24 252H376L394 296H6Z" fill=${CREAM}/><path d="M16 274H384M90 252L82 296M200 252V296M310 252L318 296" stroke="#f4808c" stroke-width="9" stroke-linecap="butt" opacity=".55"/>
      ${actor(PIE, [200, 274, 1.15], taps < 4)}
      ${times(4, (n) => actor(SLICE, n < taps ? [[50, 116, 270, 344][n], 286] : [200, 270, 0.5], n < taps))}`,
  },
];
