/** The wolf: more hungry show-off than monster. */

import { svg } from "../vendor/lit-html.js";
import { CREAM, INK, picture } from "./drawing.js";

/** @typedef {"sneaking" | "inhaling" | "blowing" | "tired"} Pose */

const FUR = "#7f8aa3";
const DARK = "#5d6781";
const PALE = "#e4e6ee";
const EYE = "#fff3b8";

/** His face from the front, about 100 across and centred on the origin. */
export const wolfFace = svg`
  <path d="M-35-12Q-44-34-37-50Q-20-44-11-28ZM35-12Q44-34 37-50Q20-44 11-28Z" fill=${DARK}/>
  <path d="M-31-22Q-35-32-33-40Q-25-36-21-28ZM31-22Q35-32 33-40Q25-36 21-28Z" fill="#f0b3b8" stroke="none"/>
  <path d="M-8-31l3-8 5 6 6-7 2 9Q32-28 37-6L48 6 39 9 45 21 31 22Q18 44 0 44T-31 22L-45 21-39 9-48 6-37-6Q-32-28-8-31Z"
    fill=${FUR}/>
  <path d="M0-6Q7-6 10 6Q26 10 25 21Q16 41 0 41T-25 21Q-26 10-10 6Q-7-6 0-6Z" fill=${PALE} stroke="none"/>
  <path d="M-27-12L-8-6Q-10 3-18 2T-27-12ZM27-12L8-6Q10 3 18 2T27-12Z" fill=${EYE} stroke-width="2.5"/>
  <path d="M-15-4h0M15-4h0" stroke-width="7"/>
  <path d="M-30-16L-8-9M30-16L8-9" stroke-width="4"/>
  <path d="M-14 28l3 8 5-6M14 28l-3 8-5-6" fill="#fff" stroke-width="2"/>
  <path d="M-21 22Q0 39 21 22M0 20v10" stroke-width="2.5"/>
  <path d="M-10 12Q0 7 10 12Q9 22 0 22T-10 12Z" fill=${INK} stroke-width="2"/>`;

const SLY_EYES = svg`<path d="M-6-15L12-11Q11-1 3-2T-6-15ZM17-12L29-16Q31-6 24-5T17-12Z" fill=${EYE} stroke-width="2.5"/>
  <path d="M7-8h0M25-10h0" stroke-width="6"/><path d="M-9-19L12-14M18-15L30-21" stroke-width="3.5"/>`;
const CHEEK = svg`<path d="M8-1C-10 2-10 34 14 35C30 36 38 26 39 17" fill=${PALE}/>
  <circle cx="13" cy="19" r="8" fill="#f4808c" opacity=".55" stroke="none"/>`;

const EXPRESSIONS = {
  sneaking: svg`${SLY_EYES}<path d="M24 15l4 8 5-7M39 16l4 7 4-9" fill="#fff" stroke-width="2"/>
    <path d="M9 8Q30 22 58 11M6 11l6-6" stroke-width="2.5"/>`,
  inhaling: svg`<g fill=${EYE} stroke-width="2.5"><circle cx="23" cy="-14" r="7"/>
    <circle cx="5" cy="-13" r="9"/></g><path d="M8-13h0M25-14h0" stroke-width="6"/>
    ${CHEEK}<path d="M47 14l11-3" stroke-width="2.5"/>`,
  blowing: svg`<path d="M-4-18L10-11-4-7M30-20L20-13 28-10" stroke-width="3.5"/>${CHEEK}
    <ellipse cx="58" cy="13" rx="6" ry="7.5" fill="#a8323c"/>
    <path class="gust" d="M72 8Q92 2 108-6c12-7 2-20-6-12M74 15H122c14 0 12-17 1-14M72 22Q92 26 106 33c12 7 2 19-6 11"
      stroke="#5fb4dc" stroke-width="4.5"/>`,
  tired: svg`<path d="M-5-10q7 6 14 0M18-11q5 4 10-1M-7-16L7-22M20-22l9 4" stroke-width="2.5"/>
    <path d="M30 15V31q8 10 15 0V14" fill="#f4808c" stroke-width="2.5"/>
    <path d="M14 18Q32 11 57 12M37 17v10" stroke-width="2.5"/>
    <path d="M44-44q-11 16 0 17t0-17ZM58-32q-7 11 0 12t0-12Z" fill="#a9def5" stroke-width="2"/>`,
};

/** @param {Pose} pose */
function profile(pose) {
  const ears =
    pose === "tired"
      ? "M-22-22Q-46-34-56-14Q-42-6-28-8ZM-8-28Q-14-48-38-44Q-32-28-20-22Z"
      : "M-27-16Q-36-40-29-56Q-12-48-4-30ZM-2-29Q-1-48 9-59Q22-44 21-24Z";
  return svg`<path d=${ears} fill=${DARK}/>
    <path d="M-28-18Q-14-36 10-30Q26-26 31-11Q48-6 63-10Q72-1 62 12Q50 26 24 26Q10 34-10 30L-22 36V26H-38L-31 14-43 8-32 0Z"
      fill=${FUR}/>
    <path d="M2 12Q14 0 34 5Q52 7 64 5Q54 24 24 24Q8 30 2 12Z" fill=${PALE} stroke="none"/>
    ${EXPRESSIONS[pose]}
    <ellipse cx="64" cy="-8" rx="9" ry="7" fill=${INK}/><path d="M62-11h4" stroke=${CREAM} stroke-width="2"/>`;
}

const STANCES = {
  sneaking: { lean: 16, chest: 25, nod: -12, arm: "M4-78L26-62L42-74L48-66" },
  inhaling: { lean: -12, chest: 39, nod: -10, arm: "M-12-86L-38-70L-24-52" },
  blowing: { lean: 14, chest: 28, nod: -14, arm: "M-4-82L-30-76L-44-88" },
  tired: { lean: 24, chest: 23, nod: -4, arm: "M6-80L20-54L22-30" },
};

/**
 * The whole wolf, about 190 tall, standing on the origin and facing right.
 * @param {Pose} pose
 */
export function wolfFigure(pose) {
  const { lean, chest, nod, arm } = STANCES[pose];
  const legs =
    pose === "sneaking"
      ? "M-10-36L-20-6H-6M10-38L30-30L28-12L40-8"
      : "M-11-36L-16-6H-3M11-36L16-6H30";
  return svg`<ellipse rx="46" ry="6" fill=${INK} opacity=".16" stroke="none"/><g data-toy="wolf">
    <path d="M-18-46Q-40-44-46-66L-52-60Q-60-70-58-86Q-82-66-72-42L-79-42Q-62-14-18-30Z" fill=${DARK}
      transform="rotate(${pose === "tired" ? -32 : 0} -18 -38)"/>
    <path d=${legs} stroke-width="17"/><path d=${legs} stroke=${FUR} stroke-width="11"/>
    <g transform="rotate(${lean} 0 -36)">
      <ellipse cx=${chest - 24} cy="-70" rx=${chest} ry="36" fill=${FUR}/>
      <ellipse cx=${chest * 1.3 - 23} cy="-70" rx=${chest * 0.55} ry="26" fill=${PALE} stroke="none"/>
      <path d="M-24-54Q0-44 27-52Q29-34 24-22L15-25 8-20 2-29-5-20-13-25-23-21Q-28-38-24-54Z" fill="#3f6f63"/>
      <path d="M-17-41l11 1-1 10-11-1Z" fill="#e9a23b" stroke-width="2"/>
      <path d=${arm} stroke-width="16"/><path d=${arm} stroke=${DARK} stroke-width="10"/>
      <g transform="translate(4 -122) rotate(${nod})">${profile(pose)}</g>
    </g></g>`;
}

/** @param {Pose} pose */
export function wolf(pose) {
  return picture("-85 -190 200 198", wolfFigure(pose), `wolf ${pose}`);
}

export const wolfPortrait = picture("-52 -54 104 104", wolfFace, "wolf-face");
