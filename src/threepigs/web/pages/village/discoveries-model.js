/** Who comes to live in a village. It follows from the houses as they stand, and is never stored. */

import { materialsOf } from "../../pigs/houses-model.js";
import { columnOf, housesByPlot, LANES, plotsOf, stretchOf } from "./land-model.js";

/** @import { House } from "../../pigs/pigs.js" */

/** @typedef {(house: House, neighbours: House[]) => boolean} Wish */

/** @param {House} house */
const madeOf = (house) => materialsOf(house).join();

/** @type {(isOne: (house: House, middle: House) => boolean) => Wish} */
const threeTogether = (isOne) => (house, neighbours) =>
  isOne(house, house) && neighbours.filter((it) => isOne(it, house)).length >= 2;

/** What each of them comes for. @satisfies {Record<string, Wish>} */
export const WISHES = {
  owl: ({ looks }) => looks?.eaves === 2,
  butterflies: ({ looks }) => looks?.garden === 1,
  rainbow: threeTogether(
    (it, { looks }) => looks?.paint !== undefined && it.looks?.paint === looks.paint,
  ),
  wolf: threeTogether((it) => madeOf(it) === "bricks"),
  hens: threeTogether((it) => madeOf(it) === "straw"),
  hedgehogs: threeTogether((it) => madeOf(it) === "sticks"),
  mother: (house, neighbours) =>
    madeOf(house) === "bricks" &&
    ["straw", "sticks"].every((material) => neighbours.some((it) => madeOf(it) === material)),
};

/** @typedef {keyof typeof WISHES} Visitor */

/**
 * Each comes at most once to a stretch.
 * @param {Map<number, House>} byPlot
 * @param {number} stretch
 * @returns {{who: Visitor, house: House}[]}
 */
export function visitorsOf(byPlot, stretch) {
  const houses = plotsOf(stretch).flatMap((plot) => byPlot.get(plot) ?? []);
  return /** @type {[Visitor, Wish][]} */ (Object.entries(WISHES)).flatMap(([who, wish]) => {
    const house = houses.find((it) => wish(it, neighboursOf(byPlot, it.plot)));
    return house ? [{ who, house }] : [];
  });
}

/**
 * @param {Map<number, House>} byPlot
 * @param {number} plot
 */
function neighboursOf(byPlot, plot) {
  const [column, lane] = [columnOf(plot), plot % LANES.length];
  const lanes = [lane - 1, lane, lane + 1].filter((it) => it in LANES);
  return [column - 1, column, column + 1]
    .flatMap((across) => lanes.map((it) => across * LANES.length + it))
    .flatMap((it) => (it !== plot && byPlot.get(it)) || []);
}

/**
 * Who is near a plot now, and was not before.
 * @param {House[]} before
 * @param {House[]} after
 * @param {number} plot
 */
export function newcomer(before, after, plot) {
  const [old, now] = [before, after].map((houses) => {
    const found = housesByPlot(houses);
    return [-1, 0, 1]
      .flatMap((it) => visitorsOf(found, stretchOf(plot) + it))
      .map(({ who }) => who);
  });
  const count = (/** @type {Visitor[]} */ all, /** @type {Visitor} */ who) =>
    all.filter((it) => it === who).length;
  return now.find((who) => count(now, who) > count(old, who));
}
