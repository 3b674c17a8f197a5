/** The wolf's spinner. Each material's share of the wheel is its real chance. */

import { svg } from "../vendor/lit-html.js";
import { at, CREAM, picture } from "./drawing.js";
import { pile, texture } from "./materials.js";
import { wolfFace } from "./wolf.js";

/**
 * Each possible material's slice, in degrees clockwise from the top.
 * @param {Record<string, number>} weights
 */
export function slices(weights) {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  let to = 0;
  return Object.entries(weights)
    .filter(([, weight]) => weight)
    .map(([material, weight]) => {
      const from = to;
      to += (360 * weight) / total;
      return { material, from, to, middle: (from + to) / 2 };
    });
}

/**
 * @param {number} degrees
 * @param {number} radius
 */
function rim(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** @param {ReturnType<typeof slices>[number]} slice */
function wedge({ material, from, middle, to }) {
  const arc = (/** @type {number} */ end) => `A88 88 0 0 1 ${rim(end, 88)}`;
  const [x, y] = rim(middle, 64);
  return svg`<path d="M0 0L${rim(from, 88)}${arc(middle)}${arc(to)}Z" fill=${texture(material)}/>
    <g transform=${at(x, y, Math.min(0.55, (to - from) / 80))}>
      <circle r="39" fill=${CREAM}/>${pile(material)}</g>`;
}

/**
 * @param {Record<string, number>} weights
 * @param {number | null} angle Where the arrow points, if it has one.
 */
export function wheel(weights, angle) {
  return picture(
    "-100 -100 200 200",
    svg`<circle r="97" fill=${CREAM}/>${slices(weights).map(wedge)}
      <g class="arrow" .style=${angle === null ? "display: none" : `rotate: ${angle}deg`}>
        <path d="M0-58L18-27H8V28a8 8 0 0 1-16 0V-27H-18Z" fill="#fff" stroke-width="4"/></g>
      <circle r="19" fill=${CREAM}/><g transform="scale(.31)">${wolfFace}</g>`,
    "wheel",
  );
}
