/** Whole houses, and the doors and windows that go in them. */

import { svg } from "../vendor/lit-html.js";
import { at, CREAM, GOLD } from "./drawing.js";
import { texture } from "./materials.js";

/** 22 wide and 33 tall, standing on the origin. */
export const door = svg`<path d="M-11 0V-22a11 11 0 0 1 22 0V0Z" fill="var(--door, #2f8f83)" stroke-width="2.5"/>
  <path d="M-4-2V-30M3-2V-30" stroke-opacity=".35" stroke-width="1.3"/>
  <circle cx="6" cy="-14" r="2.4" fill=${GOLD} stroke-width="1.2"/>`;

/** 24 across, centred on the origin. */
export const casement = svg`<rect x="-12" y="-12" width="24" height="24" rx="3" fill="#8fd4f2" stroke-width="2.5"/>
  <path d="M0-10V10M-10 0H10" stroke=${CREAM} stroke-width="2.6" stroke-linecap="butt"/>`;

/** @type {Record<string, string>} */
const ROOFS = {
  straw: "M-44-42Q-30-84 0-88Q30-84 44-42l-9 3-6-4-8 5-7-4-7 4-7-4-7 4-7-4-7 4-8-5-6 4Z",
  sticks: "M-43-42L-3-82-10-92-5-94 0-86 5-94 10-92 3-82 43-42Z",
  bricks: "M-43-42L-24-78H12V-90H25V-76L43-42Z",
};

/**
 * A house about 88 wide and 92 tall, standing on the origin.
 * @param {string} material
 */
export function cottage(material) {
  return svg`<rect x="-34" y="-46" width="68" height="46" rx="2" fill=${texture(material)}/>
    <path d=${ROOFS[material]} fill=${texture(material)}/>
    <g transform="translate(-15 0)">${door}</g>
    <g transform="translate(16 -21) scale(.85)">${casement}</g>`;
}

/**
 * One of the three pieces that a `cottage` comes apart into, where it belongs.
 * @param {string} material
 * @param {string} part The door, the window or the roof.
 */
export function cottagePart(material, part) {
  const fill = texture(material);
  if (part === "roof") return svg`<path d=${ROOFS[material]} fill=${fill}/>`;
  return part === "door"
    ? svg`<path d="M-34-46H1V0H-34Z" fill=${fill}/><g transform="translate(-16 0)">${door}</g>`
    : svg`<path d="M1-46H34V0H1Z" fill=${fill}/><g transform="translate(17.5 -21) scale(.85)">${casement}</g>`;
}

/**
 * A house for a village, standing on the origin: at most 104 wide and 132 tall at its `scale`.
 * @typedef {object} Building
 * @property {{material: string, drawing: unknown, rise?: number}[]} pieces What the wolf blows at.
 *   When one goes, those after it come down by its `rise`.
 * @property {number} door How far to the right its way in is.
 * @property {number} half Half the width of its walls.
 * @property {number} eaves The height of its walls.
 * @property {number} top
 * @property {number} scale
 */

export const porthole = svg`<circle r="11" fill="#8fd4f2" stroke-width="2.5"/><path d="M0-9V9M-9 0H9" stroke=${CREAM} stroke-width="2.6"/>`;

/** Each about 24 across, centred on the origin. */
export const WINDOWS = [
  casement,
  porthole,
  svg`<path d="M-17-12H17V12H-17Z" fill="var(--door)" stroke-width="2.2"/><g transform="scale(.8 1)">${casement}</g>`,
  svg`${casement}<path d="M-9 9h0M0 8h0M9 9h0" stroke="#ff7fb0" stroke-width="7"/><path d="M-14 11H14V17H-14Z" fill="var(--door)" stroke-width="2"/>`,
  svg`<path d="M0 11C-24-4-9-20 0-7C9-20 24-4 0 11Z" fill="#8fd4f2" stroke-width="2.5"/>`,
];

/**
 * A `cottage` with a shape and windows of its own.
 * @param {string[]} parts Its material.
 * @param {number} manner Any whole number.
 * @returns {Building}
 */
export function ownCottage([material], manner) {
  /** @type {<T>(choices: T[], after: number) => T} */
  const one = (choices, after) => choices[Math.floor(manner / after) % choices.length];
  const [half, eaves] = one(
    [
      [31, 68],
      [35, 54],
      [40, 44],
    ],
    1,
  );
  const [pitch, side, fill] = [one([0.85, 1.05, 1.25], 3), one([-1, 1], 9), texture(material)];
  const [pane, attic] = [
    one(WINDOWS.slice(0, 4), 18),
    one([porthole, WINDOWS[4], "", casement], 72),
  ];
  const [x, rise] = [(side * half) / 2, (material === "bricks" ? 34 : 43) * pitch];
  const wall = (
    /** @type {number} */ to,
  ) => svg`<path d="M0 0V${-eaves}H${to * half}V0Z" fill=${fill} stroke="none"/>
    <path d="M0 0H${to * half}V${-eaves}H0"/>`;
  const upstairs = eaves > 60 ? svg`<g transform=${at(x, -49, 0.6)}>${porthole}</g>` : "";
  const drawings = [
    svg`${wall(side)}<g transform=${at(x, 0, 1.05)}>${door}</g>${upstairs}`,
    svg`${wall(-side)}<g transform=${at(-x * 0.9, -eaves / 2, 0.8)}>${pane}</g>`,
    svg`<path transform="translate(0 ${44 * pitch - eaves}) scale(${(side * half) / 34} ${pitch})" d=${ROOFS[material]} fill=${fill}/>
      <g transform=${at(0, -eaves - 14 * pitch, 0.62)}>${attic}</g>`,
  ];
  const pieces = drawings.map((drawing) => ({ material, drawing }));
  return { pieces, door: x, half, eaves, top: eaves + rise, scale: 1 };
}
