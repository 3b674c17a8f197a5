/**
 * Where things are in a village. It is a row of stretches, each with three lanes of four plots.
 * Plots count down each column and then to the right, so the first houses stand together.
 */

import { houseLooks } from "../../pigs/houses-model.js";

/** @import { House } from "../../pigs/pigs.js" */

export const [WIDE, HIGH, IN_A_STRETCH] = [520, 720, 12];
export const LANES = [276, 406, 536];
const [PLOT, COLUMNS, FEWEST_STRETCHES] = [130, 4, 5];
/** A house stays this near the middle of its plot, in hundredths, so that none can hide another. */
const FURTHEST = 28;

/** @param {number} plot */
export const stretchOf = (plot) => Math.floor(plot / IN_A_STRETCH);
/** @param {number} plot */
export const columnOf = (plot) => Math.floor(plot / LANES.length);

/** @param {number} stretch */
export const plotsOf = (stretch) =>
  Array.from({ length: IN_A_STRETCH }, (_, n) => stretch * IN_A_STRETCH + n);

/** @param {House[]} houses */
export const housesByPlot = (houses) => new Map(houses.map((it) => [it.plot, it]));

/** @type {(x: number, lane: number) => number} The height of a lane, which winds. */
export const laneAt = (x, lane) => LANES[lane] + 13 * Math.sin((2 * Math.PI * x) / WIDE + 2 * lane);

/**
 * Within its stretch.
 * @param {number} plot
 * @param {{across: number, down: number}} [looks]
 */
export function pointOf(plot, { across, down } = { across: 50, down: 50 }) {
  const x = PLOT * ((columnOf(plot) % COLUMNS) + across / 100);
  return { x, y: laneAt(x, plot % LANES.length) + (PLOT * (down - 50)) / 100 };
}

/** @param {House} house */
export const footOf = (house) => pointOf(house.plot, houseLooks(house));

/** @type {(value: number, low: number, high: number) => number} */
const within = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * The nearest place to a point at which a house can stand.
 * @param {number} stretch
 * @param {{x: number, y: number}} point
 */
export function placeAt(stretch, { x, y }) {
  const column = within(Math.floor(x / PLOT), 0, COLUMNS - 1);
  const lane = within(Math.round((y - LANES[0]) / PLOT), 0, LANES.length - 1);
  const share = (/** @type {number} */ off) =>
    50 + within(Math.round((100 * off) / PLOT), -FURTHEST, FURTHEST);
  const looks = { across: share(x - PLOT * (column + 0.5)), down: share(y - laneAt(x, lane)) };
  return { plot: stretch * IN_A_STRETCH + column * LANES.length + lane, looks };
}

/**
 * The numbers of the stretches to show. One is always spare, and a long way of empty ones is cut short.
 * @param {House[]} houses
 */
export function stretchesOf(houses) {
  const built = [...new Set(houses.map(({ plot }) => stretchOf(plot)))];
  const first = Array.from({ length: FEWEST_STRETCHES }, (_, n) => n);
  const beside = built.flatMap((it) => [Math.max(0, it - 1), it, it + 1]);
  return [...new Set([...first, ...beside])].sort((one, other) => one - other);
}

/**
 * @param {House[]} houses
 * @param {number} from
 */
export function freePlot(houses, from) {
  const taken = housesByPlot(houses);
  let plot = from;
  while (taken.has(plot)) plot++;
  return plot;
}
