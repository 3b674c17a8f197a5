/** Small creatures, each about 40 tall and standing on the origin. */

import { svg } from "../vendor/lit-html.js";
import { at, CREAM, GOLD, INK, POPPY } from "./drawing.js";

const PINK = "#f9b9c0";
/** @type {(apart: number, y: number) => unknown} */
const eyes = (apart, y) => svg`<path d="M${-apart} ${y}h0M${apart} ${y}h0" stroke-width="3.6"/>`;
/** @param {unknown} drawing */
const fine = (drawing) => svg`<g stroke-width="2.2">${drawing}</g>`;

export const rabbit =
  fine(svg`<path d="M-9-30C-18-62-2-62-2-33M9-30C24-58 5-64 2-33" fill=${CREAM}/>
  <path d="M-7-38l-2-11M7-38l3-11" stroke=${PINK} stroke-width="3.5"/>
  <path d="M-13 0Q-16-18 0-18T13 0Z" fill=${CREAM}/><ellipse cy="-24" rx="14" ry="12" fill=${CREAM}/>
  ${eyes(6, -26)}<path d="M0-22h0" stroke="#f4808c" stroke-width="4.5"/><path d="M-5-18q5 2 10 0M-2-17v4h4v-4" stroke-width="1.3"/>`);

export const mole = fine(svg`<path d="M-14 0V-18C-14-40 14-40 14-18V0Z" fill="#6f6474"/>
  <g fill="#fff" stroke-width="1.6"><circle cx="-6" cy="-23" r="5"/><circle cx="6" cy="-23" r="5"/></g>${eyes(5, -23)}
  <ellipse cy="-15" rx="4.5" ry="3.5" fill="#f4808c" stroke-width="1.5"/>
  <path d="M-14-8q-12-2-9-13q8 0 9 7ZM14-8q12-2 9-13q-8 0-9 7Z" fill=${PINK}/>`);

export const mouse = fine(svg`<path d="M8-3q16 2 14-12" stroke="#d9757f"/>
  <g fill=${PINK}><circle cx="-11" cy="-30" r="8"/><circle cx="11" cy="-30" r="8"/></g>
  <path d="M-10 0Q-12-16 0-16T10 0Z" fill="#c9c2c8"/><path d="M-11-22C-11-35 11-35 11-22Q8-13 0-11Q-8-13-11-22Z" fill="#c9c2c8"/>
  ${eyes(4.5, -23)}<path d="M0-14h0" stroke="#f4808c" stroke-width="4.5"/><path d="M-6-15l-9 1M6-15l9 1" stroke-width="1"/>
  <path d="M-7-1L5-9 7-1Z" fill=${GOLD} stroke-width="1.4"/>`);

export const frog =
  fine(svg`<g fill="#6cbf55"><path d="M-10 0H-22Q-24-16-10-12ZM10 0H22Q24-16 10-12Z"/>
  <path d="M-14 0C-22-30 22-30 14 0Z"/></g><g fill="#fff"><circle cx="-8" cy="-24" r="6"/><circle cx="8" cy="-24" r="6"/></g>
  ${eyes(7, -24)}<path d="M-9-14q9 8 18 0"/><path d="M-6-31l-1-9 4 4 3-5 3 5 4-4-1 9Z" fill=${GOLD} stroke-width="1.4"/>`);

export const bird = fine(svg`<path d="M-2-4V0M4-4V0" stroke="#ec8a1c"/>
  <path d="M-22-24L-10-18C-8-36 16-34 14-16Q12-3 0-4Q-14-4-22-24Z" fill="#6fb5ee"/>
  <path d="M14-23l8 3-8 3Z" fill=${GOLD} stroke-width="1.5"/><path d="M-8-15q6 8 11-1"/><path d="M7-23h0" stroke-width="3.6"/>
  <path d="M26-34v-11l7 3" stroke-width="1.8"/><circle cx="24" cy="-34" r="2" fill=${INK}/>`);

export const owl =
  fine(svg`<path d="M-14-28L-15-41-6-35H6L15-41 14-28Q20 0 0 0T-14-28Z" fill="#b9814a"/>
  <g fill=${CREAM}><circle cx="-7" cy="-25" r="7"/><circle cx="7" cy="-25" r="7"/></g>${eyes(6, -25)}
  <path d="M-3-20h6l-3 6Z" fill=${GOLD} stroke-width="1.4"/><path d="M-8-10q3 4 5 0M3-10q3 4 5 0" stroke-width="1.3"/>`);

export const chick =
  fine(svg`<circle cy="-8" r="8" fill="#ffe17d" stroke-width="1.8"/><path d="M8-11l5 2-5 2Z" fill="#ec8a1c" stroke-width="1.2"/>
  <path d="M3-11h0" stroke-width="2.6"/>`);

export const hen = fine(svg`<path d="M-3-6V0M5-6V0" stroke="#ec8a1c"/>
  <path d="M5-38q-3-9 4-7q4-6 6 1q6 1 1 7Z" fill=${POPPY} stroke-width="1.6"/>
  <path d="M-24-34Q-14-32-12-24L2-26C0-44 22-42 19-26Q20-4 0-5Q-24-6-24-34Z" fill=${CREAM}/>
  <path d="M20-33l8 3-8 3Z" fill=${GOLD} stroke-width="1.5"/><path d="M-11-18q9 10 16-1"/><path d="M12-32h0" stroke-width="3.6"/>`);

export const hedgehog =
  fine(svg`<path d="M10 0H-20L-26-6-21-10-25-18-17-18-17-28-9-24-5-32 1-25 8-29 10-18Z" fill="#8a5a30"/>
  <path d="M6-19Q16-18 25-7Q18 1 2 0Q-1-10 6-19Z" fill="#f3dfae"/><path d="M12-10h0M25-7h0" stroke-width="4"/>
  <circle cx="-8" cy="-32" r="6" fill=${POPPY} stroke-width="1.6"/>`);

export const snail =
  fine(svg`<path d="M-20 0Q-16-7 8-7C6-26 24-26 22-10Q21 0 12 0Z" fill="#f3dfae"/>
  <path d="M12-22l-2-9M18-22l3-9M10-32h0M21-32h0M15-12q3 2 5-1" stroke-width="1.8"/><path d="M16-17h0" stroke-width="3"/>
  <circle cx="-4" cy="-16" r="12" fill="#f4808c"/><path d="M-4-16q4-1 3 3t-8 1t1-10t11 3" stroke-width="1.6"/>`);

export const butterfly =
  fine(svg`<path d="M0-18C-8-44-30-34-14-17C-26-4-6 4 0-16C6 4 26-4 14-17C30-34 8-44 0-18Z" fill="#cdaef2"/>
  <path d="M-12-27h0M12-27h0M-10-9h0M10-9h0" stroke=${GOLD} stroke-width="5"/><path d="M0-26V-9" stroke-width="4.5"/>
  <path d="M0-26l-4-9M0-26l4-9" stroke-width="1.3"/>`);

export const spider =
  fine(svg`<path d="M0-26V-90" stroke-width="1"/><path d="M-8-20l-11-5-3 6M-9-15l-13 2M-7-10l-10 9M8-20l11-5 3 6M9-15l13 2M7-10l10 9"/>
  <circle cy="-16" r="11" fill="#8a56c4"/><path d="M-4-19h0M4-19h0" stroke="#fff" stroke-width="7"/>${eyes(4, -18)}
  <path d="M-4-12q4 4 8 0" stroke="#fff" stroke-width="1.5"/>`);

export const fish =
  fine(svg`<path d="M-12-16L-24-26V-6ZM-13-16C-4-34 18-30 21-16C18-2-4 2-13-16Z" fill="#f08a3c"/>
  <path d="M11-19h0" stroke-width="3.6"/><path d="M13-12q3 2 6-1M1-24q-4 8 0 16" stroke-width="1.5"/>`);

export const duckling =
  fine(svg`<path d="M-20-18q6 5 16 2C-12-34 12-38 11-23Q10-19 7-17Q16 0-4 0Q-20 0-20-18Z" fill="#ffe17d"/>
  <path d="M11-28l8 3-8 3Z" fill="#ec8a1c" stroke-width="1.6"/><path d="M4-28h0" stroke-width="3.4"/>`);

/** About 110 across. */
export const rainbow = ["#f4808c", "#ffd95e", "#8fd47a", "#8fc4f2"].map(
  (colour, n) =>
    svg`<path transform=${at(0, 0, 1 - n * 0.13)} d="M-52 0A52 52 0 0 1 52 0" stroke=${colour} stroke-width=${7.5 + n}/>`,
);
