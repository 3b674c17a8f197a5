/** Pictures for buttons. Each is drawn on a square of 48. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, GOLD, INK, LEAF, POPPY, picture } from "./drawing.js";
import { ROBOT_FACES } from "./robots.js";

const SKY = "#8fd4f2";

/**
 * A fat line with an outline.
 * @param {string} path
 * @param {string} colour
 */
function ribbon(path, colour) {
  return svg`<path d=${path} stroke-width="11"/><path d=${path} stroke=${colour} stroke-width="5.5"/>`;
}

const HORN = svg`<path d="M6 18H14L25 8V40L14 30H6Z" fill=${GOLD}/>`;

const ROBOT = svg`<path d="M24 13V7M4 24V31M44 24V31"/><circle cx="24" cy="6" r="3" fill=${POPPY} stroke-width="2"/>
  <rect x="8" y="13" width="32" height="28" rx="8" fill="#b5dcef"/>
  <path d="M17 24v2M31 24v2" stroke-width="5"/><path d="M19 34q5 3 10 0"/>`;

const ICONS = {
  yes: ribbon("M9 26L20 37L39 12", CREAM),
  no: ribbon("M13 13L35 35M35 13L13 35", POPPY),
  plus: ribbon("M24 10V38M10 24H38", LEAF),
  minus: ribbon("M11 24H37", POPPY),
  back: ribbon("M29 9L14 24L29 39", GOLD),
  forward: ribbon("M19 9L34 24L19 39", GOLD),
  onward: ribbon("M9 12L21 24L9 36M27 12L39 24L27 36", GOLD),
  gust: ribbon("M6 17H27a6 6 0 1 0-6-7M6 27H36a6 6 0 1 1-6 7M9 37H19", SKY),
  grownUp: svg`<path d="M5 45V33a11 11 0 0 1 22 0V45Z" fill=${SKY}/><circle cx="16" cy="12" r="8" fill="#f3c9a0"/>
    <path d="M30 45V40a7 7 0 0 1 14 0V45Z" fill=${GOLD}/><circle cx="37" cy="26" r="5.5" fill="#f3c9a0"/>`,
  cake: svg`<path d="M24 22V13"/><path d="M24 3q5 6 0 9q-5-3 0-9Z" fill=${GOLD} stroke-width="2"/>
    <rect x="7" y="22" width="34" height="21" rx="4" fill=${CREAM}/><path d="M7 29q4 6 8.5 0q4 6 8.5 0q4 6 8.5 0q4 6 8.5 0V26a4 4 0 0 0-4-4H11a4 4 0 0 0-4 4Z" fill="#f4808c"/>`,
  undo: ribbon("M11 19H28a10 10 0 0 1 0 21H20M19 9L9 19L19 28", SKY),
  again: ribbon("M38 29A15 15 0 1 1 35 14M38 7V18H27", CREAM),
  play: svg`<path d="M14 7L41 24L14 41Z" fill=${CREAM}/>`,
  home: svg`<path d="M10 22V42H38V22" fill=${CREAM}/><path d="M4 24L24 5L44 24Z" fill=${POPPY}/>
    <path d="M19 42V34a5 5 0 0 1 10 0V42Z" fill="#2f8f83"/>`,
  menu: svg`<path d="M8 13H40M8 24H40M8 35H40"/><g fill=${GOLD}><circle cx="17" cy="13" r="4.5"/>
    <circle cx="32" cy="24" r="4.5"/><circle cx="21" cy="35" r="4.5"/></g>`,
  sound: svg`${HORN}<path d="M31 18q5 6 0 12M37 12q10 12 0 24"/>`,
  muted: svg`${HORN}<path d="M32 18L43 30M43 18L32 30" stroke=${POPPY} stroke-width="4"/>`,
  music: svg`<path d="M18 35V11L39 6V30"/><path d="M18 11L39 6V15L18 20Z" fill=${SKY}/>
    <g fill=${GOLD}><ellipse cx="12" cy="36" rx="6.5" ry="5.5"/><ellipse cx="33" cy="31" rx="6.5" ry="5.5"/></g>`,
  village: svg`<path d="M26 20V38H43V20" fill="#f8d55f"/><path d="M22 21L34 8L46 21Z" fill="#b9814a"/>
    <path d="M6 27V44H28V27" fill=${CREAM}/><path d="M2 28L17 12L32 28Z" fill=${POPPY}/><path d="M13 44V35H21V44Z" fill="#2f8f83"/>`,
  book: svg`<path d="M24 12Q14 6 4 10V38Q14 34 24 40Q34 34 44 38V10Q34 6 24 12Z" fill=${CREAM}/>
    <path d="M24 12V40"/><path d="M10 18q4-1 9 1M10 26q4-1 9 1M29 19q5-2 9-1M29 27q5-2 9-1" stroke-width="2"/>`,
  shelf: svg`<path d="M7 10H16V40H7Z" fill=${POPPY}/><path d="M16 15H25V40H16Z" fill=${SKY}/>
    <path d="M26 12L34 9L43 37L35 40Z" fill=${LEAF}/><path d="M3 41H45" stroke-width="4"/>`,
  moon: svg`<path d="M22 6A18 18 0 1 0 42 29A15 15 0 0 1 22 6Z" fill=${GOLD}/><path d="M37 8v8M33 12h8" stroke-width="2.5"/>`,
  bin: svg`<path d="M11 15L14 42H34L37 15Z" fill="#c8d0dc"/><path d="M7 14H41M18 13V7H30V13M20 22V35M28 22V35"/>`,
  save: svg`<path d="M7 32V42H41V32"/><path d="M19 5H29V18H37L24 33L11 18H19Z" fill=${LEAF}/>`,
  open: svg`<path d="M5 39V10H19L23 15H39V39Z" fill="#e9a23b"/><path d="M5 39L12 21H45L39 39Z" fill=${GOLD}/>`,
  eye: svg`<path d="M3 24Q24 0 45 24Q24 48 3 24Z" fill="#fff"/><circle cx="24" cy="24" r="8" fill=${SKY}/>
    <circle cx="24" cy="24" r="2" fill=${INK}/>`,
  star: svg`<path d="M24 4L30 17L44 19L34 29L36 43L24 36L12 43L14 29L4 19L18 17Z" fill=${GOLD}/>`,
  crown: svg`<path d="M8 39L4 13L16 23L24 7L32 23L44 13L40 39Z" fill=${GOLD}/>
    <circle cx="24" cy="30" r="3.5" fill=${POPPY} stroke-width="2"/>`,
  heart: svg`<path d="M24 42C-8 22 10-4 24 14C38-4 56 22 24 42Z" fill="#f4808c"/>`,
  rosette: svg`<path d="M15 26L10 45L18 42L23 46L24 30L25 46L30 42L38 45L33 26Z" fill=${POPPY}/>
    <circle cx="24" cy="18" r="14" fill=${GOLD}/><circle cx="24" cy="18" r="7" fill=${CREAM} stroke-width="2"/>`,
  child: svg`<circle cx="24" cy="26" r="17" fill="#f3c9a0"/>
    <path d="M7 24C5 2 43 2 41 24Q30 22 25 14Q19 23 7 24Z" fill="#8a5a30"/>
    <path d="M18 28v1M30 28v1M19 35q5 4 10 0"/>`,
  robot: ROBOT,
  ...ROBOT_FACES,
  robot_normal: svg`${ROBOT}<g stroke="#8a56c4" stroke-width="2.5"><circle cx="17" cy="25" r="6"/><circle cx="31" cy="25" r="6"/></g>`,
  robot_expert: svg`${ROBOT}<path d="M13 10V17Q24 21 35 17V10Z" fill="#4d4468" stroke-width="2.5"/>
    <path d="M2 8L24 1L46 8L24 15Z" fill="#6d3ba6" stroke-width="2.5"/><path d="M42 10V19" stroke=${GOLD} stroke-width="3.5"/>`,
  basket: svg`<path d="M12 22C12 0 36 0 36 22"/><path d="M5 21H43L38 42H10Z" fill="#e9b45f"/>
    <path d="M8 31H40M18 22L19 41M30 22L29 41" stroke-width="2"/>`,
  hammer: svg`<g transform="rotate(35 24 24)"><rect x="20" y="16" width="8" height="30" rx="3" fill="#e9b45f"/>
    <rect x="10" y="4" width="28" height="14" rx="3" fill="#aab4c6"/></g>`,
  steps: svg`<g fill="#f99aa4" stroke-width="2.5"><path d="M11 22Q3 30 5 39Q8 44 12 41ZM16 22Q24 30 22 39Q19 44 15 41Z"/>
    <path d="M32 5Q24 13 26 22Q29 27 33 24ZM37 5Q45 13 43 22Q40 27 36 24Z"/></g>`,
  flag: svg`<path d="M13 8Q21 3 27 8T42 8V27Q34 32 27 27T13 27Z" fill=${GOLD}/><path d="M12 5V44" stroke-width="4"/>`,
  finish: svg`<path d="M12 7H42V29H12Z" fill="#fff"/><path d="M12 7H22V18H12ZM32 7H42V18H32ZM22 18H32V29H22Z" fill=${INK} stroke="none"/>
    <path d="M11 5V44" stroke-width="4"/>`,
  drop: svg`<path d="M19 5H29V20H38L24 36L10 20H19Z" fill=${POPPY}/><path d="M8 42H40"/>`,
  bolt: svg`<path d="M28 3L9 27H22L19 45L39 19H26Z" fill=${GOLD}/>`,
  shield: svg`<path d="M24 4Q32 9 41 9Q43 34 24 44Q5 34 7 9Q16 9 24 4Z" fill="#cfe9f7"/>`,
  hand: svg`<path d="M16 28V7a4.5 4.5 0 0 1 9 0V19q6-3 7 2q6-2 7 3q5-1 5 5Q44 38 38 45H19Q12 38 6 29C4 23 11 21 16 28Z"
    fill="#fff" stroke-width="2.5"/><path d="M25 19v7M32 21v6M39 24v4" stroke-width="2"/>`,
  die: svg`<rect x="7" y="7" width="34" height="34" rx="8" fill=${CREAM} transform="rotate(12 24 24)"/>
    <path d="M18 15h0M24 24h0M30 33h0M33 18h0M15 30h0" stroke-width="5.5"/>`,
  phone: svg`<rect x="12" y="3" width="24" height="42" rx="6" fill=${LEAF}/>
    <path d="M17 9H31V35H17Z" fill=${CREAM} stroke-width="2"/><path d="M22 40h4" stroke=${CREAM}/>`,
  wifi: svg`${ribbon("M7 18Q24 2 41 18M15 28Q24 19 33 28", SKY)}<circle cx="24" cy="39" r="5" fill=${SKY}/>`,
  asleep: ribbon("M6 25H19L6 41H20M27 7H42L27 25H43", "#ddd3f3"),
  chair: svg`<path d="M13 30V44M35 30V44M14 8V28M34 8V28" stroke-width="4"/>
    <rect x="10" y="5" width="28" height="13" rx="5" fill="#e9b45f"/><rect x="7" y="26" width="34" height="8" rx="4" fill=${POPPY}/>`,
  copy: svg`<rect x="7" y="5" width="25" height="29" rx="5" fill=${SKY}/><rect x="16" y="14" width="25" height="29" rx="5" fill=${CREAM}/>
    <path d="M23 24H34M23 32H34" stroke-width="2.5"/>`,
  print: svg`<path d="M13 5H35V18H13Z" fill=${CREAM}/><rect x="4" y="16" width="40" height="20" rx="5" fill=${SKY}/>
    <path d="M13 27H35V44H13Z" fill=${CREAM}/><path d="M19 33H29M19 38H29" stroke-width="2"/>`,
  school: svg`<path d="M15 33L10 45M33 33L38 45" stroke-width="4"/><rect x="4" y="6" width="40" height="28" rx="4" fill="#3f6f63"/>
    <path d="M11 27L16 13L21 27M13 22H19M28 13V27q13-1 3-8q8-6-3-6" stroke=${CREAM} stroke-width="2.5"/>`,
  smile: svg`<path d="M24 4C50 4 50 38 24 38H20L8 45L11 35C-2 26 2 4 24 4Z" fill=${GOLD}/>
    <path d="M18 16v2M30 16v2" stroke-width="4"/><path d="M16 25q8 9 16 0"/>`,
  bulb: svg`<path d="M3 20H6M42 20H45M8 5L11 8M40 5L37 8" stroke-width="2.5"/>
    <path d="M18 34C18 28 11 27 11 18a13 13 0 0 1 26 0C37 27 30 28 30 34Z" fill="#ffe14d"/>
    <path d="M17 18a7 7 0 0 1 6-7" stroke="#fff"/><path d="M18 34H30V40a6 5 0 0 1-12 0Z" fill="#aab4c6"/>`,
  graph: svg`<path d="M5 42V32L16 20L26 29L40 10V42Z" fill="#f9b9c0" stroke="none"/>
    <path d="M5 32L16 20L26 29L40 10" stroke="#d5352b" stroke-width="4"/><path d="M5 5V42H44"/>
    <circle cx="39" cy="10" r="5" fill=${GOLD} stroke-width="2.5"/>`,
  gift: svg`<path d="M24 15C10 16 10 3 17 5S24 15 24 15S24 7 31 5S38 16 24 15Z" fill=${GOLD} stroke-width="2.5"/>
    <path d="M9 24H39V43H9Z" fill="#f4808c"/><path d="M6 15H42V24H6Z" fill="#f4808c"/><path d="M20 15H28V43H20Z" fill=${GOLD} stroke-width="2.5"/>`,
  clover: svg`<path d="M24 24Q26 38 35 45"/><g fill="#6cbf55" stroke-width="2.5">${[
    0, 90, 180, 270,
  ].map(
    (turn) =>
      svg`<path d="M24 22C6 10 19-2 24 7C29-2 42 10 24 22Z" transform="rotate(${turn + 20} 24 22)"/>`,
  )}</g>`,
  spinner: svg`<circle cx="24" cy="24" r="19" fill="#f8d55f"/><path d="M24 24V5A19 19 0 0 1 40.5 33.500Z" fill="#b9814a"/>
    <path d="M24 24L40.5 33.500A19 19 0 0 1 7.5 33.500Z" fill="#d5523c"/><circle cx="24" cy="24" r="4" fill=${CREAM}/>`,
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return picture("0 0 48 48", ICONS[name], "icon");
}

/**
 * A cleverer robot looks it.
 * @param {string} level
 * @returns {IconName}
 */
export function robotFor(level) {
  return `robot_${level}` in ICONS ? /** @type {IconName} */ (`robot_${level}`) : "robot";
}

/**
 * An icon for use inside a larger drawing, centred on the origin.
 * @param {IconName} name
 */
export function emblem(name) {
  return svg`<g transform="translate(-24 -24)">${ICONS[name]}</g>`;
}
