/** Where the table's model meets a game's. */

import { adviceOf, advised } from "./hints-model.js";
import { modeOf, withFields } from "./model.js";
import { mayJoin, statusOf } from "./seats-model.js";

/** @import { GameEvent, Params, Position } from "../base/protocol.js" */
/** @import { Advised } from "../client/coach.js" */
/** @import { Table } from "./model.js" */

/**
 * A game's `model.js`. It knows no rules: it goes by the table's view and legal moves.
 * @typedef {object} BoardModel
 * @property {unknown} START Its part of a new table.
 * @property {(table: Table, saved?: number[]) => Table} settle Forget half-made choices, since a
 *   position has been arrived at. `saved` is what `choice` gave there before.
 * @property {(table: Table) => [code: string, params?: Params]} prompt What the player should do.
 * @property {(table: Table) => number[] | undefined} [choice] What should outlast a reload.
 * @property {(table: Table) => string} [look] Classes for the board.
 * @property {(table: Table) => boolean} [interrupts] Whether its prompt comes before a hint's words.
 * @property {(table: Table) => boolean} [advisesUndo] Whether the hand should point at taking back.
 * @property {(table: Table, move: Advised) => Table} [advise] Hear of a hint. In a replay, half make
 *   its move.
 * @property {(table: Table) => Advised | undefined} [considered] The move to give odds for, if not
 *   the hint's.
 * @property {(table: Table, events: GameEvent[]) => Table} [anticipate] Set the scene for some luck.
 */

/** @typedef {{code: string, params: Params, isAdvice: boolean}} Prompt */

/**
 * Jump to a position, perhaps the same one again.
 * @param {Table} table
 * @param {BoardModel} board
 * @param {Position} position
 * @param {number[]} [saved]
 */
export function arrive(table, board, position, saved) {
  const { view, over } = position;
  const bulb = !over && view.turn === table.bulb?.seat ? table.bulb : null;
  const next = withFields(table, { position, view, pending: null, bulb });
  return advised(board.settle(next, saved), board);
}

/**
 * What the storyteller should be saying, if anything. The code of one that is no advice lacks its
 * first part, which is `prompt` or `lesson`.
 * @param {Table} table
 * @param {BoardModel} board
 * @returns {Prompt | null}
 */
export function promptOf(table, board) {
  const advice = !board.interrupts?.(table) && adviceOf(table);
  if (advice) return { ...advice, isAdvice: true };
  const [code, params] = wanted(table, board) ?? [];
  return code ? { code, params: { seat: table.view.turn, ...params }, isAdvice: false } : null;
}

/**
 * @param {Table} table
 * @param {BoardModel} board
 * @returns {ReturnType<BoardModel["prompt"]> | null}
 */
function wanted(table, board) {
  switch (modeOf(table)) {
    case "cued":
      return table.cue && [table.cue.code, table.cue.params];
    case "choosing":
      return board.prompt(table);
    case "seating":
      return [mayJoin(table) ? "join" : "open_seats"];
    case "waiting":
      return [statusOf(table, table.view.turn) === "away" ? "away" : "waiting"];
    default:
      return null;
  }
}
