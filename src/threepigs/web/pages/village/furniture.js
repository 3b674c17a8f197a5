/** The inside of each kind of house. Furniture stands on the origin, with a pig between its two layers. */

import { duckling } from "../../art/critters.js";
import { at, CREAM, GOLD, POPPY, times } from "../../art/drawing.js";
import { texture } from "../../art/materials.js";
import { svg } from "../../vendor/lit-html.js";

/** @typedef {{back?: unknown, front: unknown}} Layers */
/**
 * @typedef {object} Interior
 * @property {string} wall
 * @property {unknown} decor
 * @property {Layers} bed
 * @property {Layers} bath
 * @property {Layers} table
 * @property {string} suds The colour of what is in the bath.
 * @property {unknown} food About 40 across, standing on the origin.
 * @property {string} smear The colour that it leaves on a face.
 */

const PILLOW = svg`<rect x="-66" y="-46" width="40" height="20" rx="10" fill="#fff"/>`;
/** @type {(colour: string, marks: unknown) => unknown} */
const quilt = (colour, marks) =>
  svg`<path d="M-16-24V-46Q10-62 34-48Q58-50 60-24Z" fill=${colour}/>${marks}`;
/** @type {(colour: string) => unknown} */
const foam = (colour) =>
  svg`<path d="M-48-46q-2-14 12-12q6-12 18-4q10-10 20-1q10-9 20 0q12-5 14 6q14 0 12 11Z" fill=${colour} stroke-width="2.2"/>`;
const MUD = "#8a5a30";

/** @type {Record<string, Interior>} */
export const INTERIORS = {
  straw: {
    wall: "#fff2bd",
    decor: svg`<path d="M30 196Q105 222 180 196Q255 222 330 196" stroke-width="1.5"/>
      ${[62, 104, 146, 214, 256, 298].map(
        (x, n) =>
          svg`<g transform=${at(x, n % 3 === 1 ? 209 : 205)} stroke-width="1.8">${
            n % 2
              ? svg`<path d="M0 0V5C-13 12-8 22 0 22S13 12 0 5" fill="#cdaef2"/>`
              : svg`<path d="M-5 3H5L0 27Z" fill="#f08a3c"/><path d="M0 3V-3M0 3L-5-2M0 3L5-2" stroke="#468a36"/>`
          }</g>`,
      )}`,
    bed: {
      back: PILLOW,
      front: svg`${quilt("#f4808c", svg`<path d="M2-42h0M18-48h0M24-34h0M42-38h0M-4-30h0" stroke="#fff" stroke-width="6"/>`)}
        <path d="M-74 0L-78-16-70-15-72-30-58-26-48-31-36-25-22-30-8-24 8-29 22-23 38-29 52-24 68-30 66-17 76-16 70 0Z" fill=${texture("straw")}/>`,
    },
    bath: {
      front: svg`${foam(MUD)}<path d="M-52-46H52L44 0H-44Z" fill="#c8d0dc"/><path d="M-48-32H48M-45-14H45" stroke="#8e99ad" stroke-width="2"/>
        <path d="M-30-46v10q4 6 8 0v-10M14-46v18q5 7 10 0v-18" fill=${MUD} stroke-width="2"/>`,
    },
    table: {
      front: svg`<rect x="-48" y="-38" width="96" height="38" rx="7" fill=${texture("straw")}/><path d="M-26-38V0M26-38V0" stroke="#e9862b" stroke-width="4"/>
        <path d="M-40-40H40L0-14Z" fill="#8fd4f2" stroke-width="2.2"/>`,
    },
    suds: MUD,
    food: svg`<path d="M-24-20A24 20 0 0 0 24-20Z" fill="#5da244"/><path d="M-19-20A19 15 0 0 0 19-20Z" fill="#f4606c" stroke="#fff" stroke-width="2"/><path d="M-24-20H24M-9-14h0M0-11h0M9-14h0"/>`,
    smear: "#f4606c",
  },
  sticks: {
    wall: "#ecd0a4",
    decor: svg`<path d="M${times(5, (n) => `28 ${212 + n * 26}H332`).join("M")}" stroke="#d6b27c" stroke-width="2"/>
      <path d="M180 184V200" stroke-width="2"/><circle cx="180" cy="216" r="22" fill="#fff3b8" opacity=".7" stroke="none"/>
      <path d="M170 204H190L193 228H167Z" fill=${GOLD} stroke-width="2.2"/><path d="M168 204Q180 192 192 204Z" fill="#3f6f63" stroke-width="2.2"/>
      <path d="M246 218H318" stroke="#8a5a30" stroke-width="5"/>
      ${["#e2483d", "#8a56c4", "#f08a3c"].map((colour, n) => svg`<rect x=${252 + n * 22} y="197" width="16" height="18" rx="4" fill=${colour} stroke-width="2"/><path d="M${252 + n * 22} 198h16" stroke="#fff" stroke-width="4"/>`)}`,
    bed: {
      back: svg`<path d="M-76 0V-66M76 0V-66" stroke-width="11"/><path d="M-76 0V-66M76 0V-66" stroke="#b07843" stroke-width="6"/>${PILLOW}`,
      front: svg`${quilt("#6cbf55", svg`<path d="M0-28L8-50M18-28L26-48M38-28L44-44" stroke="#3f8d5a" stroke-width="3"/>`)}
        <path d="M-76-56Q-60-26 0-28T76-56Q66-6 0-8T-76-56Z" fill=${CREAM}/><path d="M-62-30Q0-6 62-30" stroke=${POPPY} stroke-width="4"/>`,
    },
    bath: {
      front: svg`${foam("#fff")}<path d="M-48-46H48Q54-22 46 0H-46Q-54-22-48-46Z" fill="#b9814a"/>
        <path d="M-28-46Q-32-22-27 0M-9-46V0M9-46V0M28-46Q32-22 27 0" stroke-width="1.5"/><path d="M-50-35H50M-49-11H49" stroke="#6f7c96" stroke-width="5"/>`,
    },
    table: {
      front: svg`<path d="M-30 0Q-20-10-22-32H22Q20-10 30 0Z" fill="#a06a39"/><path d="M-8-6V-24M8-10V-26" stroke-width="1.5"/>
        <rect x="-50" y="-40" width="100" height="12" rx="6" fill="#e9b45f"/>`,
    },
    suds: "#fff",
    food: svg`<path d="M-19-2L-15-22Q-10-30-5-24Q0-33 5-24Q10-30 15-22L19-2Z" fill="#a96be0"/><path d="M-7-20L-9-6M6-20L7-6" stroke="#dcc3f7" stroke-width="2.5"/>
      <circle cy="-33" r="4.5" fill=${POPPY} stroke-width="1.8"/><path d="M-24-1H24" stroke-width="4"/>`,
    smear: "#a96be0",
  },
  bricks: {
    wall: "#d9efe6",
    decor: svg`<path d="M${times(10, (n) => `${45 + n * 30} 186V338`).join("M")}" stroke="#c3e3d6" stroke-width="10" stroke-linecap="butt"/>
      <g stroke-width="2.2"><rect x="252" y="196" width="46" height="36" rx="3" fill="#8fd4f2" stroke=${GOLD} stroke-width="5"/><path d="M256 229L268 210 276 220 283 213 294 229Z" fill="#6db54e" stroke="none"/>
      <path d="M164 232V206L180 193 196 206V232Z" fill="#b9814a"/><circle cx="180" cy="215" r="10" fill=${CREAM}/><path d="M180 209V215L185 218M180 232V244"/><circle cx="180" cy="247" r="4" fill=${GOLD}/>
      <path d="M42 296V216q0-14 16-14t16 12" stroke="#8e99ad" stroke-width="5"/><path d="M62 222q12-16 24 0Z" fill="#c8d0dc"/></g>`,
    bed: {
      back: svg`<path d="M-76 0V-62q6-14 12 0V0ZM64 0V-44q6-14 12 0V0Z" fill=${GOLD}/>${PILLOW}`,
      front: svg`<rect x="-66" y="-28" width="132" height="18" rx="5" fill=${CREAM}/>
        <path d="M-16-10V-46Q10-62 34-48Q60-50 62-10Z" fill="#5d8fd6"/><path d="M2-40h0M22-44h0M42-36h0M12-24h0M34-20h0M-6-20h0" stroke=${GOLD} stroke-width="6"/>`,
    },
    bath: {
      front: svg`${foam("#fff")}<path d="M-32-6l-5 6M32-6l5 6" stroke=${GOLD} stroke-width="7"/><path d="M-52-42H52Q50-5 26-5H-26Q-50-5-52-42Z" fill="#f9b9c0"/>
        <rect x="-56" y="-49" width="112" height="10" rx="5" fill="#fff"/><g data-toy="duck" transform=${at(42, -50, -0.55)}>${duckling}</g>`,
    },
    table: {
      front: svg`<path d="M-34 0V-20M34 0V-20" stroke="#8a5a30" stroke-width="7"/><path d="M-46-40H46L52-16q-9 7-17 0q-9 7-18 0q-8 7-17 0q-9 7-17 0q-9 7-18 0q-8 7-17 0Z" fill="#fff"/>
        <path d="M-47-29H47" stroke="#f4808c" stroke-width="5" stroke-dasharray="6 8" stroke-linecap="butt"/>`,
    },
    suds: "#fff",
    food: svg`<path d="M-19-2V-24H19V-2Z" fill="#8a5a30"/><path d="M-20-18V-26H20V-18q-5 6-10 0q-5 6-10 0q-5 6-10 0q-5 6-10 0Z" fill="#ffd9e6" stroke-width="2"/>
      <path d="M-10-30h0M0-30h0M10-30h0" stroke=${POPPY} stroke-width="7"/><path d="M-24-1H24" stroke-width="4"/>`,
    smear: "#7a4a28",
  },
};
