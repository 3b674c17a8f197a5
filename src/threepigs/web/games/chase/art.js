/** The chase game's wood, houses and gifts. */

import { door, WINDOWS } from "../../art/cottages.js";
import { at, CREAM, GOLD, INK, POPPY, picture, times } from "../../art/drawing.js";
import { pile, texture } from "../../art/materials.js";
import { pigFigure } from "../../art/pigs.js";
import { svg } from "../../vendor/lit-html.js";

export const den = svg`<path d="M-40 26Q-42-8-24-22Q-10-40 12-32Q40-24 40 26Z" fill="#9a9aa8"/>
  <path d="M-22 26Q-22-14 0-14T22 26Z" fill="#3a3040"/>
  <path d="M-30-6l6-4M18-20l8 6M-8-26l9-1" stroke="#6f6f80"/>`;

export const paw = svg`<g fill="#6b2338" stroke=${CREAM} stroke-width="3" paint-order="stroke">
  <path d="M-7 8Q-7-1 0-1T7 8Q0 11-7 8Z"/><circle cx="-9" cy="-2" r="3"/><circle cx="-3.5" cy="-7" r="3"/>
  <circle cx="3.5" cy="-7" r="3"/><circle cx="9" cy="-2" r="3"/></g>`;

/** @param {string} material */
export function piecePicture(material) {
  return picture("-34 -34 68 68", pile(material), "piece");
}

/**
 * A house 100 wide and 92 tall, standing on the origin. Its walls stand side by side, and it has
 * a roof once they are all up.
 * @param {string[]} walls
 * @param {number} room How many walls it needs.
 */
export function houseArt(walls, room) {
  const width = 84 / room;
  const panels = times(room, (n) =>
    walls[n]
      ? svg`<rect class="wall" x=${n * width - 42} y="-52" width=${width} height="52" fill=${texture(walls[n])}/>`
      : svg`<rect class="wall" x=${n * width - 42} y="-52" width=${width} height="52" fill=${CREAM} fill-opacity=".6"
          stroke-width="2" stroke-dasharray="3 6" stroke-opacity=".6"/>`,
  );
  const roof =
    walls.length === room
      ? svg`<path d="M-52-50L0-90L52-50Z" fill="var(--pig, #e2483d)"/><circle cy="-66" r="6" fill="#8fd4f2" stroke-width="2.5"/>
          <g transform="scale(.8)">${door}</g>`
      : svg`<path d="M-42-52L0-86L42-52" stroke-width="2" stroke-dasharray="3 6" stroke-opacity=".6"/>`;
  return svg`<g class="walls">${panels}</g>${roof}`;
}

/**
 * For a village. The roof is only as safe as the weakest wall.
 * @param {string[]} walls
 * @param {number} manner
 * @returns {import("../../art/cottages.js").Building}
 */
export function finishedHouse(walls, manner) {
  const [width, top] = [84 / walls.length, 84 + (manner % 3) * 15];
  const weakest = ["straw", "sticks"].find((it) => walls.includes(it)) ?? "bricks";
  const pieces = walls.map((material, n) => ({
    material,
    drawing: svg`<rect x=${n * width - 42} y="-52" width=${width} height="52" fill=${texture(material)}/>`,
  }));
  const roof = svg`<path d="M-52-50L0 ${-top}L52-50Z" fill="var(--pig)"/>
    <g transform="translate(0 ${-30 - top * 0.4}) scale(.7)">${WINDOWS[manner % WINDOWS.length]}</g>`;
  pieces.push({ material: weakest, drawing: roof }, { material: weakest, drawing: door });
  return { pieces, door: 0, half: 42, eaves: 52, top, scale: 1 };
}

/**
 * @param {string[]} walls
 * @param {number} room
 */
export function housePicture(walls, room) {
  return picture("-54 -93 108 96", houseArt(walls, room), "home");
}

/** @type {Record<string, unknown>} Each about 48 across, centred on the origin. */
const GIFTS = {
  strong: svg`<path d="M-22 0H22" stroke-width="6"/><g fill="#6f7c96"><rect x="-20" y="-14" width="11" height="28" rx="4"/>
    <rect x="9" y="-14" width="11" height="28" rx="4"/></g>`,
  smart: svg`<path d="M7 7L20 20" stroke-width="8"/><circle cx="-4" cy="-4" r="15" fill="#cdeefb" stroke-width="4"/>
    <path d="M-12-6q2-6 8-7" stroke="#fff"/>`,
  fast: svg`<path d="M-13-12Q-6-7 1-13Q5-3 15-1Q24 1 24 10H-14Z" fill=${POPPY}/>
    <path d="M-15 10H25V16H-15Z" fill="#fff" stroke-width="2.5"/><path d="M2-4l4-3M8 1l3-3" stroke="#fff" stroke-width="2.5"/>
    <path d="M-6 3Q-16 5-21-2Q-17-2-16-4Q-24-6-25-12Q-21-11-19-12Q-25-16-24-22Q-8-16-6 3Z" fill="#fff" stroke-width="2.2"/>`,
};

/** @param {string} kind */
export function giftPicture(kind) {
  return picture("-27 -27 54 54", GIFTS[kind]);
}

/**
 * A pig showing off its gift.
 * @param {string} kind
 * @param {import("../../art/pigs.js").Looks} pig
 */
export function giftScene(kind, pig) {
  const scenes = {
    strong: svg`<g transform=${at(-22, 0, 0.82)}>${pigFigure(pig, "cheering")}</g>
      <rect x="26" y="-70" width="54" height="70" fill=${texture("bricks")}/>
      <g transform=${at(52, -98, 1.25, -14)}>${GIFTS.strong}</g>`,
    smart: svg`<g transform=${at(-30, 0, 0.82)}>${pigFigure(pig, "happy")}</g>
      <g transform=${at(58, -24, 0.8)}>${pile("sticks")}</g>
      <path d="M48-62L42-46M66-62L74-46" stroke=${GOLD} stroke-width="5" stroke-dasharray="1 8"/>
      <g transform=${at(46, -92, 1.4, 70)}>${GIFTS.smart}</g>`,
    fast: svg`<path d="M-82-78H-54M-76-56H-46M-84-34H-50" stroke=${INK} opacity=".45" stroke-width="4"/>
      <g transform=${at(-20, -4, 0.82, 12)}>${pigFigure(pig, "cheering")}</g>
      <g transform=${at(56, -26, 0.78, 12)}>${pile("straw")}</g>
      <g transform=${at(60, -98, 1.25, -10)}>${GIFTS.fast}</g>`,
  };
  return picture(
    "-90 -136 180 144",
    scenes[/** @type {keyof typeof scenes} */ (kind)],
    "gift-scene",
  );
}
