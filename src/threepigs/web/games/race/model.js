/** The race's part of a table: the wolf's visit, and a half on its way to its house. */

import { withBoard, withView } from "../../table/model.js";
import { UNCOUNTED } from "../../table/track/counting-model.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Params } from "../../base/protocol.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} State
 * @property {Pose | null} wolf
 * @property {string | null} facing The material of the house that he faces, if not his spinner.
 * @property {{material: string, side: number} | null} found A half on its way to its house.
 * @property {number | null} victim
 */
/** @typedef {import("../../table/model.js").Table<State & typeof UNCOUNTED, View>} Table */

/** @type {Table["board"]} */
export const START = {
  wolf: null,
  facing: null,
  found: null,
  victim: null,
  ...UNCOUNTED,
};

/** @param {Table} table */
export function settle(table) {
  return withBoard(table, {
    ...START,
    wolf: table.view.phase.startsWith("spin") ? "sneaking" : null,
  });
}

/**
 * @param {Table} table
 * @returns {[string, Params?]}
 */
export function prompt({ view, pending }) {
  if (pending) return ["confirm.take", { victim: pending.seat }];
  return view.phase === "take" ? ["take", { material: view.spinner }] : [view.phase];
}

/** @param {Table} table */
export const anticipate = (table) => (table.board.wolf ? table : withView(table, { die: null }));
