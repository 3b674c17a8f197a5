/** Straw, wood and brick, which differ in texture as well as in colour. */

import { html, svg } from "../vendor/lit-html.js";
import { at, picture } from "./drawing.js";

/** @type {Record<string, string>} */
const TEXTURES = {
  straw: "straw",
  wood: "wood",
  sticks: "sticks",
  brick: "brick",
  bricks: "brick",
};

/**
 * The paint for any shape made of a material.
 * @param {string} material
 */
export function texture(material) {
  return `url(#${TEXTURES[material]})`;
}

/** Drawn once in the page, for `texture` to refer to. */
export const textures = html`<svg class="textures" aria-hidden="true"><defs fill="none" stroke-linecap="round">
  <pattern id="straw" width="20" height="22" patternUnits="userSpaceOnUse">
    <rect width="20" height="22" fill="#f8d55f"/>
    <path d="M3 2l1 9M9 0l-1 7M15 3l1 9M6 12l-1 8M12 11l1 10M18 15l-.5 6" stroke="#cf9722" stroke-width="1.4"/>
    <path d="M6 2v6M12 2v5M9 12v7M2 14v6" stroke="#fff0a8" stroke-width="1.4"/>
  </pattern>
  <pattern id="wood" width="60" height="22" patternUnits="userSpaceOnUse">
    <rect width="60" height="22" fill="#b9814a"/><rect y="11" width="60" height="11" fill="#a9703d"/>
    <path d="M0 .700H60M0 11H60" stroke="#6b4020" stroke-width="1.5"/>
    <path d="M9 6q7-2 14 0M38 5h12M14 17h9M34 17q8-3 15 0" stroke="#83532a" stroke-width="1.1"/>
    <path d="M5 6h0M55 6h0M5 17h0M55 17h0" stroke="#54311a" stroke-width="2"/>
  </pattern>
  <pattern id="sticks" width="40" height="22" patternUnits="userSpaceOnUse">
    <rect width="40" height="22" fill="#5f3a1e"/>
    <path d="M0 3.600Q10 2.4 20 3.600T40 3.600M0 18.300Q10 19.4 20 18.300T40 18.3" stroke="#b9814a" stroke-width="5.6"/>
    <path d="M0 11Q10 12 20 11T40 11" stroke="#a06a39" stroke-width="5.6"/>
    <path d="M8 3h4M27 11h5M15 19h3" stroke="#6b4020" stroke-width="1.4"/>
  </pattern>
  <pattern id="brick" width="20" height="22" patternUnits="userSpaceOnUse">
    <rect width="20" height="22" fill="#d5523c"/><rect y="11" width="10" height="11" fill="#c24431"/>
    <path d="M0 0H20M0 11H20M0 22H20M0 0V11M20 0V11M10 11V22" stroke="#f9d9c0" stroke-width="1.7"/>
  </pattern>
</defs></svg>`;

const SHEAF = svg`<path d="M-7 0L-22-24-13-22-12-30-4-25 1-32 6-25 14-30 14-22 23-23 7 0 19 26 10 24 6 29 0 25-7 29-10 24-19 26Z" fill="#f8d55f"/>
  <path d="M-3-5L-9-20M1-6V-22M4-5L11-19M-3 8L-8 20M3 8L7 20" stroke="#cf9722" stroke-width="2"/>
  <rect x="-10" y="-3" width="20" height="8" rx="4" fill="#e9862b" stroke-width="2.5"/>`;

const TWIGS = "M-25 15L25-13M-27 2L26 1M-22-13L24 16M13-6L17-21M-14 9L-15 23";
const BUNDLE = svg`<path d=${TWIGS} stroke-width="12"/><path d=${TWIGS} stroke="#b07843" stroke-width="6.5"/>
  <path d="M-22-2l13 1M9 5l13 1M-21 9l9-4" stroke-width="1.5"/>
  <path d="M18-21q2-11 12-9q0 10-12 9Z" fill="#6db54e" stroke-width="2"/>
  <rect x="-5" y="-10" width="9" height="22" rx="4" fill="#f3e2b8" stroke-width="2.5"/>`;

const BRICK = svg`<rect x="-14" y="-8" width="28" height="16" rx="2.5" fill="#d5523c"/>
  <path d="M-9-3H2" stroke="#f29a80" stroke-width="2.5"/>`;
const BRICKS = svg`${[at(-14, 14), at(14, 14), at(-8, -2), at(8, -18, 1, 8)].map(
  (place) => svg`<g transform=${place}>${BRICK}</g>`,
)}`;

/**
 * An armful of a material, about 60 across and centred on the origin.
 * @param {string} material
 */
export function pile(material) {
  return { straw: SHEAF, brick: BRICKS }[TEXTURES[material]] ?? BUNDLE;
}

/** @param {string[]} materials Up to four, as one picture. */
export function piles(materials) {
  const drawn = materials.map((material, n) => {
    const x = n === materials.length - 1 && n % 2 === 0 ? 0 : n % 2 ? 32 : -32;
    const y = materials.length < 3 ? 0 : n < 2 ? 30 : -30;
    return svg`<g transform=${at(x, y)}>${pile(material)}</g>`;
  });
  return picture("-66 -64 132 128", drawn);
}
