/** The village from outside. It scrolls sideways, and only the stretches in view are drawn. */

import { picture } from "../../art/drawing.js";
import { figure } from "../../art/pigs.js";
import { houseDrawing } from "../../pigs/houses.js";
import { materialsOf } from "../../pigs/houses-model.js";
import { looksOf } from "../../pigs/pigs.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { GROUNDS, surprisesOf, VISITORS } from "./countryside.js";
import { visitorsOf } from "./discoveries-model.js";
import { footOf, HIGH, housesByPlot, plotsOf, pointOf, stretchesOf, WIDE } from "./land-model.js";
import { ornamentsOf, ROOF } from "./ornaments.js";

/** @import { House, OwnPig } from "../../pigs/pigs.js" */
/** @import { Point } from "../../input/repeated-taps.js" */
/** @import { Village } from "./model.js" */

/**
 * @typedef {object} Outdoors
 * @property {OwnPig[]} pigs Whose it is, and any guest.
 * @property {{first: number, last: number, walker: Point}} view Which of the shown stretches are in sight.
 * @property {import("../../controls/surprises.js").Surprises} surprises
 * @property {(house: House) => unknown} onHouse
 * @property {(plot: number) => unknown} onPlot
 * @property {(house: House, point: Point) => unknown} onDrop
 */

const LOT = "-52 -104 104 112";
const BALLOONS = svg`<g class="balloons" stroke-width="1.5" transform="translate(0 -84) scale(2.2)">${ROOF[3]}</g>`;

/** @type {WeakMap<House[], {byPlot: Map<number, House>, stretches: number[]}>} */
const surveys = new WeakMap();

/** @param {House[]} houses A large village is gone through once for each change, not for each drawing. */
export function survey(houses) {
  const found = surveys.get(houses) ?? {
    byPlot: housesByPlot(houses),
    stretches: stretchesOf(houses),
  };
  surveys.set(houses, found);
  return found;
}

/** @param {Point} point What is lower stands in front. */
const standingAt = ({ x, y }) => `--x:${x};--y:${y};z-index:${Math.round(y)}`;

/**
 * @param {number} plot
 * @param {Village} village
 * @param {Outdoors} on
 */
function lot(plot, { houses, mode, chosen, arriving }, on) {
  const [house, number] = [survey(houses).byPlot.get(plot), plot + 1];
  if (!house)
    return mode === "moving"
      ? html`<button type="button" class="lot free" .style=${standingAt(pointOf(plot))}
          aria-label=${t("village.plot", { number })} @click=${() => on.onPlot(plot)}></button>`
      : nothing;
  const order = arriving.indexOf(house.id);
  const drawing = [order < 0 ? nothing : BALLOONS, houseDrawing(house), ornamentsOf(house)];
  return html`<button type="button" class="lot ${order < 0 ? "" : "arriving"} ${mode === "moving" && house.id === chosen?.id ? "lifted" : ""}"
    .style=${`${standingAt(footOf(house))};--order:${order}`} data-house=${house.id} data-drag=${`[data-house="${house.id}"] > .art`}
    aria-label=${t("village.house", { number, materials: materialsOf(house) })}
    @click=${() => (mode === "moving" ? on.onPlot(plot) : on.onHouse(house))}
    @lower=${(/** @type {CustomEvent} */ { detail }) => detail && on.onDrop(house, detail)}>
    ${picture(LOT, drawing, `pig-${on.pigs[0].colour}`)}</button>`;
}

/**
 * @param {number} number
 * @param {Village} village
 * @param {Outdoors} on
 */
function stretch(number, village, on) {
  const hiding = surprisesOf(number);
  const visitors = visitorsOf(survey(village.houses).byPlot, number).map(({ who, house }) => {
    const foot = footOf(house);
    return html`<div class="lot visitor" data-visitor=${who} role="img" aria-label=${t(`say.village.found.${who}`)}
      .style=${`${standingAt(foot)};z-index:${Math.round(foot.y) + (who === "rainbow" ? -1 : 30)}`}>${picture(LOT, VISITORS[who])}</div>`;
  });
  return [
    picture(`0 0 ${WIDE} ${HIGH}`, [
      GROUNDS[number % GROUNDS.length],
      on.surprises.drawings(hiding, number),
    ]),
    plotsOf(number).map((plot) => lot(plot, village, on)),
    village.arriving.length ? nothing : visitors,
    on.surprises.spots(hiding, number),
  ];
}

/**
 * @param {Village} village
 * @param {Outdoors} on
 */
export function land(village, on) {
  const { first, last, walker } = on.view;
  return html`<div class="stretches" .style=${`--wide:${WIDE};--high:${HIGH}`}>${survey(
    village.houses,
  ).stretches.map(
    (number, n) =>
      html`<div class="stretch" data-stretch=${number}>${n >= first && n <= last ? stretch(number, village, on) : nothing}</div>`,
  )}${on.pigs.map(
    (pig, n) =>
      html`<div class="stroller" .style=${standingAt({ x: walker.x - 62 * n, y: walker.y + 6 * n })}>${figure(looksOf(pig), village.mode === "moving" ? "amazed" : "happy")}</div>`,
  )}</div>`;
}
