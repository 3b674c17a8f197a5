/** What a pig can wear on its head. The first five go with the five colours. */

import { svg } from "../vendor/lit-html.js";
import { at, CREAM, GOLD } from "./drawing.js";

/** @typedef {{colour: string, light: string, dark: string}} Cloth */

const PETALS = "M0-7V7M-6.5-2.5L6.5 2.5M-6.5 2.5L6.5-2.5";

/** @type {((cloth: Cloth) => unknown)[]} Each fits a head about 100 across. */
export const HATS = [
  ({ colour }) => svg`<g transform="translate(0 -35) rotate(-8)" fill=${colour}>
    <path d="M0 0C-10-18-27-17-26-2S-12 12 0 0ZM0 0C10-18 27-17 26-2S12 12 0 0Z"/><circle r="6"/>
    <path d="M-18-6h0M-14 2h0M18-6h0M14 2h0" stroke=${CREAM} stroke-width="4"/></g>`,
  ({ colour, light, dark }) => svg`<circle cy="-51" r="4" fill=${CREAM}/>
    <path d="M-25-25C-25-57 25-57 25-25Q0-32-25-25Z" fill=${colour}/>
    <path d="M-6-48q-5 9-4 19M8-48q5 9 4 19" stroke=${light} stroke-width="2.5"/>
    <path d="M-26-25Q8-37 43-25Q42-17 28-19Q0-26-26-21Z" fill=${dark}/>`,
  ({ light, dark }) => svg`<ellipse cy="-29" rx="39" ry="9" fill=${light}/>
    <path d="M-20-31C-21-60 21-60 20-31Q0-25-20-31Z" fill=${light}/>
    <path d="M-19-39Q0-33 19-39L20-31Q0-25-20-31Z" fill=${dark} stroke-width="2.5"/>
    <path d="M14-44v12M8-38h12M10-42l8 8M18-42l-8 8" stroke=${CREAM} stroke-width="4.5"/>
    <circle cx="14" cy="-38" r="2.6" fill=${dark} stroke="none"/>`,
  ({ dark }) => svg`<path d="M0-34q0-8 2-11"/>
    <path d="M2-44C2-57 14-59 21-56C20-45 11-41 2-44ZM1-42C-2-52-11-53-17-50C-14-42-7-39 1-42Z" fill="#62bd55"/>
    <g stroke=${dark} stroke-width="4"><circle cx="-17" cy="-8" r="12"/>
    <circle cx="17" cy="-8" r="12"/><path d="M-5-10q5-4 10 0M-29-10l-8-2M29-10l8-2"/></g>`,
  ({
    colour,
    dark,
  }) => svg`<g transform="rotate(8)"><path d="M-18-31L-21-55Q0-61 21-55L18-31Z" fill=${colour}/>
    <path d="M-19-41Q0-45 19-41L18-32H-18Z" fill=${GOLD} stroke-width="2.5"/>
    <path d="M-28-30Q0-38 28-30Q29-24 22-25Q0-30-22-25Q-29-24-28-30Z" fill=${dark}/></g>`,
  ({
    colour,
  }) => svg`<path d="M-22-27L-27-55L-12-44L0-59L12-44L27-55L22-27Q0-33-22-27Z" fill=${GOLD}/>
    <g fill=${colour} stroke-width="2"><circle cy="-40" r="5.5"/><circle cx="-15" cy="-36" r="3.5"/><circle cx="15" cy="-36" r="3.5"/></g>`,
  ({
    colour,
  }) => svg`<path d="M-42-27Q-36-44-24-42Q-18-59 0-59T24-42Q36-44 42-27Q0-33-42-27Z" fill=${colour}/>
    <path d="M-9-50L9-37M9-50L-9-37" stroke=${CREAM} stroke-width="4.5"/>
    <path d="M-38-24Q0-32 38-24" stroke=${GOLD} stroke-width="3.5"/>`,
  ({
    colour,
    light,
  }) => svg`<g transform="rotate(-10)"><path d="M-18-28L0-56L18-28Q0-22-18-28Z" fill=${colour}/>
    <path d="M-7-33h0M6-35h0M0-44h0" stroke=${CREAM} stroke-width="5.5"/><circle cy="-56" r="5.5" fill=${light} stroke-width="2.5"/></g>`,
  ({ colour }) =>
    [at(-24, -27), at(24, -27), at(0, -36, 1.2)].map(
      (place) => svg`<g transform=${place}><path d=${PETALS} stroke-width="13"/>
        <path d=${PETALS} stroke=${colour} stroke-width="9"/><circle r="4" fill=${CREAM} stroke-width="2"/></g>`,
    ),
  ({ colour, light }) => svg`<path d="M-28-26C-28-62 28-62 28-26Z" fill=${colour}/>
    <path d="M-6-28V-54Q0-58 6-54V-28Z" fill=${light} stroke-width="2.5"/>
    <rect x="-35" y="-29" width="70" height="8" rx="4" fill=${colour}/>`,
];
