/** Whole houses, and the doors and windows that go in them. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, GOLD } from "./drawing.js";
import { texture } from "./materials.js";

/** 22 wide and 33 tall, standing on the origin. */
export const door = svg`<path d="M-11 0V-22a11 11 0 0 1 22 0V0Z" fill="#2f8f83" stroke-width="2.5"/>
  <path d="M-4-2V-30M3-2V-30" stroke="#1f6b62" stroke-width="1.3"/>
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
