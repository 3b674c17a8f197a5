/** The race game's house halves. */

import { cottage } from "../../art/cottages.js";
import { picture } from "../../art/drawing.js";
import { html } from "../../vendor/lit-html.js";

/**
 * @param {string} material
 * @param {number} side 0 is the left.
 * @param {string} [classes]
 */
export function half(material, side, classes = "") {
  return picture(`${side ? 0 : -47} -96 47 99`, cottage(material), `half ${classes}`);
}

/**
 * A house in two halves, of which some are held and the rest are faint.
 * @param {string} material
 * @param {number} held
 */
export function halves(material, held) {
  return html`<span class="halves ${material} ${held === 2 ? "whole" : ""}">
    ${[0, 1].map((side) => half(material, side, side < held ? "" : "missing"))}</span>`;
}

/**
 * A player's three houses.
 * @param {Record<string, number>} pieces The halves held of each material.
 */
export function houses(pieces) {
  return html`<span class="houses">${Object.entries(pieces).map(([material, held]) => halves(material, held))}</span>`;
}
