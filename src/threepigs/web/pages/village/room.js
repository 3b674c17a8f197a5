/** Inside a house: a loft with the bed, and the bath and the table below. */

import { at, CREAM, GOLD } from "../../art/drawing.js";
import { texture } from "../../art/materials.js";
import { figure, pigFigure } from "../../art/pigs.js";
import { actor, placed, scene, spot } from "../../controls/puppets.js";
import { materialOf } from "../../pigs/houses-model.js";
import { looksOf, nameOf } from "../../pigs/pigs.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { ANTICS } from "./antics.js";
import { INTERIORS } from "./furniture.js";
import { BACKDROP, SIZE } from "./garden.js";

/** @import { Pose } from "../../controls/puppets.js" */
/** @import { House, OwnPig } from "../../pigs/pigs.js" */
/** @import { Furniture, Village } from "./model.js" */

/** @type {Record<Furniture, [x: number, y: number]>} */
export const PLACES = { bed: [134, 171], bath: [86, 338], table: [276, 338] };
const FURNITURE = /** @type {Furniture[]} */ (Object.keys(PLACES));
/** @type {Pose[]} Where each pig waits. */
const IDLE = [
  [182, 344, 0.58],
  [268, 171, 0.55],
];

/** @type {(material: string, isNight: boolean) => unknown} */
const shell = (
  material,
  isNight,
) => svg`<path d="M14 346V180H2L42 58 180 2 318 58 358 180H346V346Z" fill=${texture(material)}/>
  <path d="M28 338V184H332V338ZM24 172L56 70 180 20 304 70 336 172Z" fill=${INTERIORS[material].wall}/>
  <rect x="10" y="338" width="340" height="12" rx="4" fill="#d9a66a"/><rect x="16" y="171" width="328" height="13" rx="4" fill="#d9a66a"/>
  ${INTERIORS[material].decor}
  <circle cx="180" cy="62" r="24" fill=${isNight ? "#3b4a86" : "#8fd4f2"}/>
  ${actor(svg`<circle r="9" fill=${GOLD} stroke="none"/>`, isNight ? [188, 72, 0.3] : [188, 54], !isNight)}
  ${actor(svg`<path d="M0-9A9 9 0 1 0 9 4A8 8 0 0 1 0-9Z" fill="#fff6c9" stroke="none"/>`, isNight ? [170, 53] : [170, 72, 0.3], isNight)}
  <path d="M180 39V85M157 62H203" stroke=${CREAM}/><circle cx="180" cy="62" r="24"/>
  <ellipse cx="182" cy="343" rx="40" ry="6" fill="var(--pig)" stroke-width="2"/>`;

/**
 * @typedef {object} Indoors
 * @property {OwnPig[]} pigs
 * @property {(at: Furniture) => unknown} onFurniture
 * @property {(pig: number) => unknown} onPig
 * @property {(pig: number) => unknown} onLift
 * @property {(event: CustomEvent) => unknown} onLower
 * @property {() => unknown} onWindow
 */

/**
 * @param {Village} village
 * @param {Indoors} on
 */
export function room({ chosen, doing, isNight }, on) {
  const material = materialOf(/** @type {House} */ (chosen).parts[0]);
  const inside = INTERIORS[material];
  const pigs = on.pigs.map((pig, n) => {
    const { at: place, beat = 0 } = doing[n] ?? {};
    const antic = place && ANTICS[place][beat];
    const [x, y, ...rest] = antic?.pose ?? IDLE[n];
    const [left, top] = place ? PLACES[place] : [0, 0];
    return { pig, place, antic, pose: /** @type {Pose} */ ([left + x, top + y, ...rest]) };
  });
  const anticAt = (/** @type {Furniture} */ place) => pigs.find((it) => it.place === place)?.antic;
  /** @type {(draw: (place: Furniture) => unknown) => unknown} */
  const furnished = (draw) =>
    FURNITURE.map(
      (it) => svg`<g transform=${at(...PLACES[it])} stroke-width="2.5">${draw(it)}</g>`,
    );
  const meal = anticAt("table");
  const drawing = svg`${BACKDROP}<g class="pig-${on.pigs[0].colour}">${shell(material, isNight)}</g>
    ${furnished((it) => inside[it].back)}
    ${pigs.map(({ pig, antic, pose }) =>
      actor(
        svg`<g data-motion=${antic?.motion ?? nothing}><g transform="scale(${antic?.girth ?? 1} 1)">
          ${pigFigure(looksOf(pig), antic?.mood ?? (isNight ? "asleep" : "happy"))}${antic?.wearing?.(inside)}</g></g>`,
        pose,
      ),
    )}
    ${furnished((it) => [inside[it].front, anticAt(it)?.around?.(inside)])}
    <g stroke-width="2.2">${actor(inside.food, meal?.hasEaten ? [276, 268, 0.1] : [meal ? 304 : 276, 298, meal ? 1.2 : 1], !meal?.hasEaten)}</g>
    ${actor(svg`<path d="M-900-900H1300V1200H-900Z" fill="#1c2660" fill-opacity=".38" stroke="none"/>`, [0, 0], isNight)}`;
  const grips = pigs.map(
    (
      { pig, place, pose: [x, y] },
      n,
    ) => html`<button type="button" class="spot grip" data-pig=${n} data-at=${place ?? nothing}
      .style=${placed(place ? [PLACES[place][0], PLACES[place][1] - 60, 96] : [x, y - 44, 84])} aria-label=${nameOf(pig)}
      data-drag=${`.grip[data-pig="${n}"] > .art`} @lift=${() => on.onLift(n)} @lower=${on.onLower}
      @click=${() => (place ? on.onFurniture(place) : on.onPig(n))}>${figure(looksOf(pig), "cheering")}</button>`,
  );
  return scene(SIZE, drawing, [
    FURNITURE.map((it) =>
      spot(it, t(`village.${it}`), [PLACES[it][0], PLACES[it][1] - 36, 116], () =>
        on.onFurniture(it),
      ),
    ),
    spot("window", t("village.window"), [180, 56, 60], on.onWindow),
    grips,
  ]);
}
