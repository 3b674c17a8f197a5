/** The team game's part of a table: which die is being thought about, and what it would do. */

import { hintedMove } from "../../table/hints-model.js";
import { withBoard, withView } from "../../table/model.js";
import { levelOf, UNCOUNTED } from "../../table/track/counting-model.js";

/** @import { Params } from "../../base/protocol.js" */
/** @import { Outcome, View } from "./view.js" */

export const START = {
  ...UNCOUNTED,
  /** How he stands by his spinner, if he is at it. */
  wolf: /** @type {import("../../art/wolf.js").Pose | null} */ (null),
  /** The material of the house that he faces, if not his spinner. */
  facing: /** @type {string | null} */ (null),
  /** A piece on its way to its house. */
  found: /** @type {{material: string, part: string} | null} */ (null),
};

/** @typedef {import("../../table/model.js").Table<typeof START, View>} Table */

/** @param {Table} table */
export function settle(table) {
  return withBoard(table, {
    ...START,
    wolf: table.view.phase.startsWith("spin") ? "sneaking" : null,
  });
}

/** @param {Table} table */
export const anticipate = (table) => (table.board.wolf ? table : withView(table, { dice: [] }));

/**
 * What the die that has been touched would do, or else the hinted one.
 * @param {Table} table
 */
export function foreseen(table) {
  const move = table.pending ?? hintedMove(table);
  return table.view.die ? undefined : table.view.outcomes.find(({ pips }) => pips === move?.pips);
}

/** @param {Table} table A child who is to find the square must not be shown it. */
export const showsLanding = (table) =>
  levelOf(table, table.view.turn) < 3 || Boolean(hintedMove(table));

/**
 * Each die, and whose it is if that can be told yet.
 * @param {Table} table
 * @returns {{pips: number | null, whose: "ours" | "his" | null}[]}
 */
export function diceOf(table) {
  const { dice, die } = table.view;
  if (dice.length === 1)
    return [
      { pips: null, whose: "ours" },
      { pips: dice[0], whose: "his" },
    ];
  const ours = dice.indexOf(die ?? foreseen(table)?.pips ?? 0);
  return [0, 1].map((n) => ({
    pips: dice[n] ?? null,
    whose: ours < 0 ? null : n === ours ? "ours" : "his",
  }));
}

/**
 * For a child who hesitates: the hinted die, or one that brings a piece, or the larger.
 * @param {Table} table
 */
export function suggestedPips(table) {
  const { outcomes } = table.view;
  const useful = outcomes.filter(({ offered }) => offered.length);
  return hintedMove(table)?.pips ?? (useful.at(-1) ?? outcomes.at(-1))?.pips;
}

/**
 * @param {Table} table
 * @returns {[string, Params?]}
 */
export function prompt(table) {
  const { phase, dice, track } = table.view;
  const outcome = table.pending && foreseen(table);
  if (!outcome) return [phase === "keep" && dice[0] === dice[1] ? "twins" : phase];
  if (!showsLanding(table) || !outcome.offered.length) return ["confirm.keep"];
  const material = track[outcome.square];
  return material === "mother" ? ["confirm.mother"] : ["confirm.piece", { material }];
}

/** @param {View} view */
export const suspense = ({ to_go, starts }) => 1 - to_go / Math.max(...Object.values(starts));
