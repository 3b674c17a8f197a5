/** The buttons under a house: for dressing it up, or the parts to build it with. */

import { door } from "../../art/cottages.js";
import { at, picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { wolfPortrait } from "../../art/wolf.js";
import { gameCalled } from "../../client/games.js";
import { PAINTS } from "../../pigs/houses.js";
import { CHOICES, houseLooks } from "../../pigs/houses-model.js";
import { html, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { partPicture } from "./garden.js";
import { EAVES, GARDEN, ROOF } from "./ornaments.js";

/** @import { House } from "../../pigs/pigs.js" */
/** @typedef {keyof typeof CHOICES} Look */

const BRUSH = svg`<path d="M20-44L11-28" stroke-width="7"/><path d="M20-44L11-28" stroke="#e9b45f" stroke-width="3.5"/>
  <path d="M7-31L15-26Q12-14 1-13Q1-22 7-31Z" fill="var(--door)"/>`;

/** @type {Record<Look, (choice: number) => unknown>} Each shows what it has on, or else its first thing. */
const PICTURES = {
  paint: (it) =>
    svg`<g .style=${`--door:${PAINTS[it]}`}><g transform=${at(-8, -2, 1.1)}>${door}</g>${BRUSH}</g>`,
  roof: (it) => ROOF[it || 1],
  garden: (it) => GARDEN[it || 1],
  eaves: (it) => svg`<g transform=${at(0, -32, 1.25)}>${EAVES[it || 1](21)}</g>`,
};

/** @type {(name: string, drawn: unknown, onTap: () => unknown) => unknown} */
const tool = (name, drawn, onTap) =>
  html`<button type="button" class="button round" data-tool=${name} title=${t(`village.${name}`)}
    aria-label=${t(`village.${name}`)} @click=${onTap}>${drawn}</button>`;

/**
 * @param {House} house
 * @param {{onLook: (name: Look) => unknown, onCall: () => unknown, onMove: () => unknown}} on
 */
export function tools(house, on) {
  const looks = /** @type {Look[]} */ (Object.keys(CHOICES)).map((name) => {
    const drawn = svg`<g stroke-width="2">${PICTURES[name](houseLooks(house)[name])}</g>`;
    return tool(name, picture("-27 -50 54 54", drawn), () => on.onLook(name));
  });
  return html`<div class="house-tools">${looks}${tool("call", wolfPortrait, on.onCall)}${tool("move", icon("steps"), on.onMove)}</div>`;
}

/**
 * A part that does not fit can still be tried.
 * @param {House} house
 * @param {Record<string, string[]> | undefined} fitting
 * @param {(part: string) => unknown} onPart
 */
export function tray(house, fitting, onPart) {
  return html`<div class="part-tray">${gameCalled(house.game).cover.freeParts?.map((name) => {
    const [material, part] = name.split(" ");
    return html`<button type="button" data-part=${name} data-drag=${`[data-part="${name}"] > .art`}
      aria-label=${t("village.part", { material, part })} aria-disabled=${Boolean(fitting && !fitting[name])}
      @click=${() => onPart(name)} @lower=${(/** @type {CustomEvent} */ { detail }) => detail && onPart(name)}>${partPicture(house, name)}</button>`;
  })}</div>`;
}
