/** The faces of the ladder's eight robots, youngest first. Each is drawn on a square of 48. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, GOLD, INK, LEAF, POPPY } from "./drawing.js";

/**
 * @param {number} y
 * @param {number} [apart]
 */
const eyes = (y, apart = 7) =>
  svg`<path d="M${24 - apart} ${y}v2M${24 + apart} ${y}v2" stroke-width="5"/>`;

export const ROBOT_FACES = {
  robot_level1: svg`<path d="M24 15C24 9 18 10 19 6C20 2 27 3 27 7"/>
    <circle cx="24" cy="29" r="15" fill="#ffe98a"/>${eyes(24, 6)}
    <g stroke="none" fill="#f99aa4"><circle cx="14" cy="31" r="3"/><circle cx="34" cy="31" r="3"/></g>
    <ellipse cx="24" cy="35" rx="6" ry="4" fill="#8fd4f2" stroke-width="2"/>
    <circle cx="24" cy="40" r="3.5" stroke-width="2"/>`,
  robot_level2: svg`<path d="M16 16L11 8M32 16L37 8"/>
    <g fill=${POPPY} stroke-width="2"><circle cx="10" cy="7" r="4"/><circle cx="38" cy="7" r="4"/></g>
    <path d="M7 42V31a17 17 0 0 1 34 0V42Z" fill="#ffb3d1"/>${eyes(28)}<path d="M20 35q4 4 8 0"/>
    <g stroke="none" fill=${POPPY}><circle cx="24" cy="20" r="2.5"/><circle cx="12" cy="36" r="2"/><circle cx="36" cy="36" r="2"/></g>`,
  robot_level3: svg`<path d="M2 21H9V34H2ZM39 21H46V34H39Z" fill="#c9d3da" stroke-width="2.5"/>
    <path d="M18 13V7H30V13" fill="#c9d3da" stroke-width="2.5"/>
    <rect x="9" y="13" width="30" height="30" rx="3" fill="#ffa94d"/>${eyes(22)}
    <path d="M15 32H33V38H15ZM21 32V38M27 32V38" fill=${CREAM} stroke-width="2"/>`,
  robot_level4: svg`<path d="M24 12V5"/><path d="M24 5L10 2V8ZM24 5L38 2V8Z" fill=${GOLD} stroke-width="2"/>
    <rect x="9" y="12" width="30" height="33" rx="14" fill="#a5dd7c"/>
    <path d="M9.5 22C12 9 36 9 38.5 22Z" fill=${POPPY} stroke-width="2.5"/>
    <path d="M17 28v2" stroke-width="5"/><path d="M28 30q3-4 6 0"/><path d="M18 35q6 9 12 0Z" fill=${CREAM} stroke-width="2"/>`,
  robot_level5: svg`<path d="M33 15V10L39 8L33 5L39 3" stroke-width="2.5"/>
    <path d="M3 29L12 15H36L45 29L36 43H12Z" fill="#5fd0c5"/>
    <circle cx="24" cy="26" r="8" fill=${CREAM} stroke-width="2.5"/><circle cx="25" cy="26" r="3" fill=${INK}/>
    <path d="M18 38q6 2 12 0" stroke-width="2.5"/>`,
  robot_level6: svg`<path d="M24 1L26.5 6L32 7L28 10.5L29 16H19L20 10.5L16 7L21.5 6Z" fill=${GOLD} stroke-width="2"/>
    <rect x="6" y="16" width="36" height="28" rx="11" fill="#8fbcf7"/>
    <g fill=${CREAM} stroke-width="2.5"><circle cx="16.5" cy="28" r="6.5"/><circle cx="31.5" cy="28" r="6.5"/></g>
    ${eyes(27)}<path d="M20 38q4 2 8 0" stroke-width="2.5"/>`,
  robot_level7: svg`<path d="M9 26L2 10L15 17ZM39 26L46 10L33 17Z" fill=${GOLD} stroke-width="2.5"/>
    <path d="M8 24C8 3 40 3 40 24V34L32 44H16L8 34Z" fill="#f0655a"/><path d="M24 9V18" stroke=${CREAM} stroke-width="4"/>
    <rect x="11" y="21" width="26" height="10" rx="5" fill=${INK}/>
    <path d="M16 26h3M29 26h3" stroke=${LEAF} stroke-width="4"/><path d="M19 37q6 2 11-1" stroke-width="2.5"/>`,
  robot_level8: svg`<rect x="9" y="13" width="30" height="31" rx="8" fill="#cdb4f2"/>
    <path d="M13 10V17Q24 21 35 17V10Z" fill="#4d4468" stroke-width="2.5"/>
    <path d="M2 8L24 1L46 8L24 15Z" fill="#6d3ba6" stroke-width="2.5"/><path d="M43 10V20" stroke=${GOLD} stroke-width="3.5"/>
    ${eyes(25)}<path d="M24 33C18 30 16 37 11 35C13 42 22 41 24 37C26 41 35 42 37 35C32 37 30 30 24 33Z" fill=${CREAM} stroke-width="2"/>`,
};
