/** The pigs. Each colour has its own headgear, so neither has to do alone, unless a child chooses. */

import { svg } from "../vendor/lit-html.js";
import { at, CREAM, GOLD, INK, picture } from "./drawing.js";
import { HATS } from "./hats.js";

/** @typedef {number | {pig: number, hat?: number}} Looks A colour, or a seat. */

const PIGS = [
  { colour: "#e2483d", light: "#ff9d8f", dark: "#b02a25", skin: "#ffc4c4", snout: "#f99aa4" },
  { colour: "#3584d6", light: "#a9d3fb", dark: "#2465ad", skin: "#ffd0b8", snout: "#f7a58f" },
  { colour: "#f2b01e", light: "#ffd95e", dark: "#ec8a1c", skin: "#dca584", snout: "#f0b9a8" },
  { colour: "#3d9b50", light: "#a5df8f", dark: "#23763a", skin: "#ffdcd8", snout: "#fba9b0" },
  { colour: "#8a56c4", light: "#cdaef2", dark: "#6d3ba6", skin: "#c9b4b8", snout: "#f2b3bd" },
];
const HATS_BY_PIG = PIGS.map((cloth) => HATS.map((hat) => hat(cloth)));

/** @param {Looks} looks */
function dressed(looks) {
  const { pig, hat = pig } = typeof looks === "number" ? { pig: looks } : looks;
  return { ...PIGS[pig], pig, hat: HATS_BY_PIG[pig][hat] };
}

export const PIG_COUNT = PIGS.length;

const OPEN_EYES = svg`<g stroke="none"><ellipse cx="-17" cy="-8" rx="4.2" ry="5.4" fill=${INK}/>
  <ellipse cx="17" cy="-8" rx="4.2" ry="5.4" fill=${INK}/></g>
  <path d="M-15.6-10h0M18.4-10h0" stroke="#fff" stroke-width="3.2"/>`;
const LAUGH = svg`<path d="M-11 22Q0 25 11 22Q9 32 0 32T-11 22Z" fill="#a8323c" stroke-width="2.5"/>`;

const SQUEEZED = svg`<path d="M-23-13l11 5-11 5M23-13l-11 5 11 5"/>`;
const DROP = svg`<path d="M0-10Q-11 6 0 7T0-10Z" fill="#8fd4f2" stroke-width="2"/>`;
const STAR = svg`<path d="M0-12L4-4 12-3 6 3 7 11 0 7-7 11-6 3-12-3-4-4Z" fill=${GOLD} stroke-width="2"/>`;
const HEART = svg`<path d="M0 10C-22-3-8-18 0-6C8-18 22-3 0 10Z" fill="#e2483d" stroke-width="2"/>`;
const WIDE_EYE = svg`<circle r="9" fill="#fff" stroke-width="2.5"/><circle r="2.5" fill=${INK}/>`;

/** @param {unknown} eye */
const bothEyes = (eye) =>
  svg`<g transform="translate(-18 -9)">${eye}</g><g transform="translate(18 -9)">${eye}</g>`;

const FACES = {
  calm: svg`${OPEN_EYES}<path d="M-9 24q9 7 18 0" stroke-width="2.5"/>`,
  happy: svg`${OPEN_EYES}${LAUGH}`,
  cheering: svg`<path d="M-23-6q6-9 12 0M11-6q6-9 12 0"/>${LAUGH}`,
  worried: svg`${OPEN_EYES}<path d="M-25-15l11-5M25-15l-11-5" stroke-width="2.5"/>
    <ellipse cy="27.5" rx="4.5" ry="3.5" fill="#a8323c" stroke-width="2"/>`,
  asleep: svg`<path d="M-23-8q6 7 12 0M11-8q6 7 12 0"/><path d="M-4 27q4 3 8 0" stroke-width="2.5"/>`,
  starry: svg`${bothEyes(STAR)}${LAUGH}`,
  loving: svg`${bothEyes(HEART)}${LAUGH}`,
  laughing: svg`${SQUEEZED}${LAUGH}<g transform=${at(-37, 2, 1.1, 55)}>${DROP}</g><g transform=${at(37, 2, 1.1, -55)}>${DROP}</g>`,
  amazed: svg`${bothEyes(WIDE_EYE)}<ellipse cy="29" rx="7" ry="7.5" fill="#a8323c" stroke-width="2.5"/>`,
  sheepish: svg`${OPEN_EYES}<path d="M-25-15l11-5M25-15l-11-5M-13 28q4-5 9-1t8 0t9 1" stroke-width="2.5"/>
    <g transform=${at(38, -6, 1.5, -12)}>${DROP}</g>`,
};

/** @typedef {keyof typeof FACES} Mood */

/**
 * A head about 100 across, centred on the origin.
 * @param {Looks} pig
 * @param {Mood} [mood]
 */
export function pigHead(pig, mood = "calm") {
  const looks = dressed(pig);
  return svg`<g data-toy="pig" data-pitch=${looks.pig}>${head(looks, mood)}</g>`;
}

/**
 * @param {{skin: string, snout: string, hat: unknown}} looks
 * @param {Mood} mood
 */
function head({ skin, snout, hat }, mood) {
  return svg`<path d="M-36-12C-48-20-49-36-45-44C-34-45-22-39-17-30ZM36-12C48-20 49-36 45-44C34-45 22-39 17-30Z"
      fill=${skin}/>
    <path d="M-34-21Q-42-27-40-38Q-30-37-25-29ZM34-21Q42-27 40-38Q30-37 25-29Z" fill=${snout} stroke="none"/>
    <path d="M0-35C24-35 41-17 41 5C41 26 22 37 0 37S-41 26-41 5C-41-17-24-35 0-35Z" fill=${skin}/>
    <path d="M-29 11h2M29 11h-2" stroke="#f4808c" stroke-width="12" opacity=".45"/>
    ${FACES[mood]}
    <ellipse cy="9" rx="15.5" ry="11" fill=${snout} stroke-width="2.5"/>
    <path d="M-5.5 7v4M5.5 7v4" stroke="#96404c" stroke-width="4.5"/>
    ${hat}`;
}

/**
 * A whole pig about 160 tall, standing on the origin.
 * @param {Looks} pig
 * @param {Mood} [mood]
 */
export function pigFigure(pig, mood = "calm") {
  const looks = dressed(pig);
  const { skin, colour } = looks;
  const arms = mood === "cheering" ? "M-24-52L-48-72M24-52L48-72" : "M-24-54L-39-36M24-54L39-36";
  return svg`<ellipse rx="36" ry="6" fill=${INK} opacity=".16" stroke="none"/><g data-toy="pig" data-pitch=${looks.pig}>
    <path d="M28-22q14 4 15-5t-7-3 9 12" stroke="#d9757f" stroke-width="3.5"/>
    <path d=${arms} stroke-width="18"/><path d=${arms} stroke=${skin} stroke-width="12"/>
    <path d="M-22-16V-3q8 5 17 0V-16ZM22-16V-3q-8 5-17 0V-16Z" fill=${skin}/>
    <path d="M-13.5-5v4M13.5-5v4" stroke-width="2"/>
    <ellipse cy="-42" rx="31" ry="30" fill=${skin}/>
    <path d="M-31-42H-17V-66H17V-42H31Q31-22 24-12H3L0-17L-3-12H-24Q-31-22-31-42Z" fill=${colour}/>
    <path d="M-8-39H8Q8-28 0-28T-8-39Z" fill="#fff" fill-opacity=".35" stroke-width="2"/>
    <path d="M-10-50h0M10-50h0" stroke=${CREAM} stroke-width="6"/>
    <g transform="translate(0 -94)">${head(looks, mood)}</g></g>`;
}

const BONNET = svg`<path d="M-27-28C-30-62 30-62 27-28Z" fill="#cfe9f7"/>
  <path d="M-33-24q-3-11 8-9q2-9 12-5q6-8 13-2q7-6 13 2q10-4 12 5q11-2 8 9Q0-34-33-24Z" fill="#fff" stroke-width="2.5"/>`;

/** Their mother, waving them off. About 160 tall, standing on the origin. */
export const motherPig = svg`<path d="M-24-56L-42-40M24-56L50-84" stroke-width="18"/>
  <path d="M-24-56L-42-40M24-56L50-84" stroke="#ffc4c4" stroke-width="12"/>
  <path d="M-24-68H24Q42-34 44-4Q0 6-44-4Q-42-34-24-68Z" fill="#5d7fb0"/>
  <path d="M-14-60H14L17-42Q28-26 26-8Q0-2-26-8Q-28-26-17-42Z" fill="#fff" stroke-width="2.5"/>
  <g transform=${at(0, -24, 0.8)}>${HEART}</g>
  <g transform="translate(0 -96)">${head({ skin: "#ffc4c4", snout: "#f99aa4", hat: BONNET }, "cheering")}</g>`;

/**
 * @param {Looks} pig
 * @param {Mood} [mood]
 */
export function portrait(pig, mood) {
  return picture("-52 -62 104 104", pigHead(pig, mood), "portrait");
}

/**
 * @param {Looks} pig
 * @param {Mood} [mood]
 */
export function figure(pig, mood) {
  return picture("-60 -158 120 166", pigFigure(pig, mood), "figure");
}

/** A stool with nobody on it yet, in the frame of a `figure`. */
export const emptySeat = picture(
  "-60 -158 120 166",
  svg`<ellipse rx="40" ry="6" fill=${INK} opacity=".16" stroke="none"/>
    <path d="M-22-36L-31-2H-21L-11-36ZM22-36L31-2H21L11-36Z" fill="#b9814a"/>
    <rect x="-38" y="-48" width="76" height="15" rx="7" fill="#e9b45f"/>
    <path d="M-17-124Q-30-138-43-137Q-47-122-35-108C-50-70-24-58 0-58S50-70 35-108Q47-122 43-137Q30-138 17-124Q0-130-17-124Z"
      fill="#fff" fill-opacity=".6" stroke="#a58a6a" stroke-dasharray="6 8"/>
    <path d="M-11-101C-11-117 12-117 12-103C12-94 0-95 0-85M0-73h0" stroke="#a58a6a" stroke-width="7"/>`,
  "figure",
);

const UNMADE = { skin: "#fff", snout: "#fff", hat: "" };

/** A pig that is waiting to be coloured in, as a `pigFigure` stands. */
export const unmadeFigure = svg`<g stroke="#a58a6a" fill="#fff"><path d="M-24-54L-39-36M24-54L39-36" stroke-width="18"/>
  <path d="M-24-54L-39-36M24-54L39-36" stroke="#fff" stroke-width="12"/><path d="M-22-16V-3q8 5 17 0V-16ZM22-16V-3q-8 5-17 0V-16Z"/>
  <ellipse cy="-42" rx="31" ry="30"/><g transform="translate(0 -94)" fill="none">${head(UNMADE, "happy")}</g></g>
  ${PIGS.map(({ colour }, n) => svg`<circle cx=${-70 + (n % 2) * 16} cy=${-14 - n * 24} r="10" fill=${colour}/>`)}`;

export const unmadePortrait = picture(
  "-52 -62 104 104",
  svg`<g stroke="#a58a6a">${head(UNMADE, "calm")}</g>`,
  "portrait",
);
