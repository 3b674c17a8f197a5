/** The countryside that everything stands in. */

import { html, svg } from "../vendor/lit-html.js";
import { at, CREAM, GOLD } from "./drawing.js";

/** About 110 tall, standing on the origin, as are the other plants in their sizes. */
export const oak = svg`<g data-toy="tree"><path d="M-8 0Q-4-20-6-44H6Q4-20 9 0Z" fill="#a06a39"/>
  <path d="M-24-38C-48-38-50-68-32-74C-36-98-10-112 4-100C24-110 42-90 34-74C52-64 44-36 22-38C12-28-14-28-24-38Z" fill="#6db54e"/>
  <path d="M-26-58q6 8 14 4M6-82q8 5 15-1M8-52q7 5 14-1" stroke="#468a36"/>
  <path d="M-14-78h0M26-64h0M-3-47h0" stroke="#e2483d" stroke-width="8"/></g>`;

export const fir = svg`<g data-toy="tree"><path d="M-6 0V-20H6V0Z" fill="#8a5a30"/>
  <path d="M0-108L22-74H13L31-46H20L38-16Q0-8-38-16L-20-46H-31L-13-74H-22Z" fill="#3f8d5a"/>
  <path d="M-8-72q8 4 16 0M-14-44q14 6 28 0" stroke="#2b6c44"/></g>`;

export const bush = svg`<g data-toy="tree"><path d="M-28 0C-42-6-34-26-20-22C-18-40 10-42 14-26C32-32 42-6 28 0Z" fill="#7cc058"/>
  <path d="M-14-12h0M2-24h0M16-11h0" stroke=${CREAM} stroke-width="5"/></g>`;

export const daisy = svg`<g data-toy="flower"><path d="M0 0V-12" stroke="#468a36" stroke-width="2.5"/>
  <path d="M0-23V-11M-6-19L6-15M-6-15L6-19" stroke="#fff" stroke-width="6"/>
  <circle cy="-17" r="3" fill=${GOLD} stroke="none"/></g>`;

export const tuft = svg`<path d="M-5 0L-8-8M0 0V-11M5 0L8-8" stroke="#5c9e40" stroke-width="2.5"/>`;

export const toadstool = svg`<g data-toy="flower"><path d="M-4 0V-10H4V0Z" fill=${CREAM} stroke-width="2"/>
  <path d="M-12-9C-11-25 11-25 12-9Z" fill="#e2483d" stroke-width="2"/>
  <path d="M-5-14h0M4-16h0" stroke="#fff" stroke-width="3.5"/></g>`;

/** About 130 wide, centred on the origin. */
export const pond = svg`<path d="M-62 2C-66-24-24-34 6-28S70-24 64 4S20 34-12 28S-58 26-62 2Z" fill="#8fd4f2" stroke="#4f9cc0"/>
  <path d="M-44 8h14M24 16h16M30-12h12" stroke="#fff" stroke-width="2.5"/>
  <g data-toy="duck"><path d="M-22-4q6 5 16 2C-14-20 10-24 9-9Q8-5 5-3Q14 12-6 12Q-22 12-22-4Z" fill="#ffe17d" stroke-width="2.2"/>
  <path d="M9-14l8 3-8 3Z" fill="#ec8a1c" stroke-width="1.6"/><path d="M2-14h0"/></g>
  <path d="M-56-8V-38M-48-14V-32" stroke="#468a36" stroke-width="2.5"/><path d="M-56-36v-9M-48-31v-8" stroke="#8a5a30" stroke-width="6"/>`;

export const cloud = svg`<g data-toy="cloud"><path d="M-50 0C-70 0-68-28-46-26C-44-52-6-56 2-34C18-48 44-38 42-22C66-24 68 0 48 0Z"
  fill="#fff" stroke="none" opacity=".85"/></g>`;

/** About 90 across, centred on the origin. */
export const sun = svg`<g data-toy="sun"><path d="M0-46V46M-46 0H46M-33-33L33 33M-33 33L33-33" stroke="#ffd95e" stroke-width="7"/>
  <circle r="32" fill="#ffe17d" stroke="#f2b01e"/><path d="M-11-5v3M11-5v3M-10 10q10 9 20 0" stroke="#b8741a" stroke-width="3.5"/></g>`;

/** What a place on the first page stands on, in a picture 200 by 150. */
export const patch = svg`<ellipse cx="100" cy="126" rx="96" ry="22" fill="#c6e8a0" stroke="none"/>`;

/**
 * Several drawings, each at its place.
 * @param {[drawing: unknown, x: number, y: number, scale?: number][]} things
 */
export function arranged(things) {
  return things.map(([thing, x, y, scale]) => svg`<g transform=${at(x, y, scale)}>${thing}</g>`);
}

/**
 * A small sky and hill, 320 by 220, for the lid of a box.
 * @param {string} sky
 */
export function meadow(sky) {
  return svg`<g stroke="none"><path d="M-600-300H920V520H-600Z" fill=${sky}/>
    <path d="M-600 150H0Q90 112 190 138T320 128H920V520H-600Z" fill="#a8d77e"/></g>`;
}

/** A moon and stars, 400 wide. */
export const nightSky = svg`<g stroke="none" fill="#fff6c9"><path d="M214 52A20 20 0 1 0 236 82A17 17 0 0 1 214 52Z"/></g>
  <path d="M60 62h0M128 34h0M160 96h0M282 40h0M330 84h0M366 28h0M24 20h0" stroke="#fff6c9" stroke-width="4.5"/>`;

/** A fence and a tree for the far end of a garden, 240 wide and standing on the origin. */
export const gardenEnd = svg`<path d="M10-14H150M10-30H150" stroke="#fff" stroke-width="6"/>
  <path d="M20 0V-42M44 0V-42M68 0V-42M92 0V-42M116 0V-42M140 0V-42" stroke="#fff" stroke-width="10"/>
  <g stroke="#5c8f4a">${arranged([
    [oak, 186, 2, 1.05],
    [bush, 140, 4, 0.8],
    [daisy, 56, 8],
  ])}</g>`;

/** Sky and hills, to fill the window behind a page. */
export const landscape = html`<svg class="art landscape" viewBox="0 0 1600 1000"
  preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <g class="heavens" stroke="none"><circle cx="1420" cy="150" r="96" fill="#fff3c0" opacity=".6"/>
  <circle cx="1420" cy="150" r="66" fill="#ffe17d"/>
  ${arranged([
    [cloud, 190, 220, 1.7],
    [cloud, 620, 110, 1.1],
    [cloud, 1060, 260, 1.4],
    [cloud, 1490, 350, 1.2],
  ])}</g>
  <g stroke="none"><path d="M0 640Q260 490 560 610T1120 590T1600 560V1000H0Z" fill="#bfe2a0"/>
  <path d="M0 740Q380 620 800 730T1600 690V1000H0Z" fill="#a8d77e"/>
  <path d="M0 880Q420 790 860 870T1600 840V1000H0Z" fill="#93cb68"/></g>
  <g class="plants" opacity=".8">${arranged([
    [fir, 150, 720, 1.1],
    [oak, 64, 780, 1.6],
    [fir, 1450, 770, 1.2],
    [oak, 1540, 820, 1.7],
    [bush, 190, 880, 1.3],
    [bush, 1400, 910, 1.3],
    [toadstool, 90, 950, 1.6],
    [daisy, 330, 960, 1.4],
    [daisy, 640, 975, 1.3],
    [tuft, 760, 950, 1.5],
    [daisy, 980, 965, 1.3],
    [tuft, 1180, 950, 1.5],
    [daisy, 1510, 960, 1.5],
  ])}</g></svg>`;
