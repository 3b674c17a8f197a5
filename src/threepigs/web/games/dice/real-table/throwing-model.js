/** The spinner and the dice as data. Luck is handed in. */

import { fieldsOf } from "./line-model.js";

/** @import { Message } from "../../../client/coach.js" */

/**
 * @typedef {object} Model
 * @property {"still" | "spinning" | "rolling"} mode
 * @property {(string | null)[]} faces
 * @property {boolean[]} kept
 * @property {number} rolls
 * @property {number} angle Where the arrow rests.
 * @property {Message} said
 */

/** @typedef {{material: string, from: number, to: number, middle: number}} Slice */

/** @type {Model} */
export const UNTOUCHED = {
  mode: "still",
  faces: Array(5).fill(null),
  kept: Array(5).fill(false),
  rolls: 0,
  angle: 0,
  said: { code: "throwing.detail", params: {} },
};

/**
 * The spinner that a position has, or the usual one if that could not be spun.
 * @param {string} line
 * @param {Record<string, number>} usual
 */
export function sharesIn(line, usual) {
  const fields = fieldsOf(line, /^spinner\.\w+=\d{1,3}$/);
  const shares = Object.fromEntries(
    Object.entries(usual).map(([it, share]) => [it, Number(fields[`spinner.${it}`] ?? share)]),
  );
  return Object.values(shares).some(Boolean) ? shares : usual;
}

/**
 * Where the arrow stops. It is drawn in from the edges, so that nobody can argue.
 * @param {Slice[]} slices
 * @param {number} point From 0 up to 360.
 */
export function landing(slices, point) {
  const { material, from, to, middle } = slices.filter((it) => it.from <= point).reverse()[0];
  return { material, angle: middle + (point - middle) * (1 - Math.min(0.5, 16 / (to - from))) };
}

/** @type {(model: Model) => Model} */
export const spin = (model) => (model.mode === "still" ? { ...model, mode: "spinning" } : model);

/** @type {(model: Model, landed: ReturnType<typeof landing>) => Model} */
export const stopSpinning = (model, { material, angle }) => ({
  ...model,
  mode: "still",
  angle,
  said: { code: "throwing.spun", params: { material } },
});

/**
 * A wolf is kept without being tapped.
 * @param {Model} model
 * @param {string[]} thrown What each die would show.
 * @param {boolean} afresh Whether this begins a turn, and so keeps nothing.
 * @returns {Model}
 */
export function roll(model, thrown, afresh) {
  if (model.mode !== "still") return model;
  const before = afresh ? UNTOUCHED : model;
  const faces = thrown.map((face, die) => (before.kept[die] ? before.faces[die] : face));
  const kept = faces.map((face, die) => before.kept[die] || face === "wolf");
  const rolls = before.rolls + 1;
  const said = { code: "throwing.rolled", params: { rolls, faces } };
  return { ...model, mode: "rolling", faces, kept, rolls, said };
}

/** @type {(model: Model) => Model} */
export const stopRolling = (model) => ({ ...model, mode: "still" });

/** @type {(model: Model, die: number) => Model} */
export function keepOrFree(model, die) {
  if (!model.rolls) return model;
  return { ...model, kept: model.kept.map((it, number) => (number === die ? !it : it)) };
}
