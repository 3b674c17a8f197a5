/** The bulb. Once lit, it wants a hint for each move until that player's turn is over. */

import { modeOf, withFields } from "./model.js";

/** @import { Action } from "../base/protocol.js" */
/** @import { Advised, Hint, Message, Odds } from "../client/coach.js" */
/** @import { BoardModel } from "./board-model.js" */
/** @import { Table } from "./model.js" */

/**
 * @typedef {object} Bulb
 * @property {number | null} seat
 * @property {number} litAt The `seq` at which it was tapped.
 * @property {{seq: number, hint: Hint} | null} answer With the position that it is about.
 * @property {Odds[]} odds Those of the last move to be made, which stay up while the dice fall.
 */

/**
 * @param {Table} table
 * @param {number | null} seat
 */
export const hasBulb = ({ position }, seat) => position.settings.hints?.includes(seat) ?? true;

/** @param {Table} table */
export const canAsk = (table) =>
  modeOf(table) === "choosing" && hasBulb(table, table.position.to_move);

/**
 * The hint for the position on the board, unless its move is already being made.
 * @param {Table} table
 */
function hintOf(table) {
  const answer = table.bulb?.answer;
  return answer?.seq === table.position.seq && canAsk(table) ? answer.hint : undefined;
}

/** @param {Table} table */
export const wantsHint = (table) => Boolean(table.bulb) && canAsk(table) && !hintOf(table);

/**
 * @param {Table} table
 * @returns {Advised[]} The moves for the board to mark.
 */
export const hintedLine = (table) => table.example ?? hintOf(table)?.line ?? [];

/**
 * @param {Table} table
 * @returns {Advised | undefined}
 */
export const hintedMove = (table) => hintedLine(table)[0];

/**
 * @param {Table} table
 * @param {Pick<Advised, "move"> | null | undefined} action
 */
export const isHinted = (table, action) =>
  Boolean(action) && action?.move === hintedMove(table)?.move;

/**
 * The example's move, if it is of this kind, on a board that has no actions to find it among.
 * @param {Table} table
 * @param {string} kind
 */
export function exhibited(table, kind) {
  const move = hintedMove(table);
  return /** @type {Action[]} */ (table.kind === "replay" && move?.kind === kind ? [move] : []);
}

/**
 * The odds of what the player is about to do.
 * @param {Table} table
 * @param {BoardModel} board
 * @returns {Odds[]} A phone shows only the first, which for the hint is what its words are about.
 */
export function oddsOf(table, board) {
  const hint = hintOf(table);
  if (!hint) return table.bulb?.odds ?? [];
  const considered = table.pending ?? board.considered?.(table) ?? hintedMove(table);
  const move = considered?.move ?? "";
  const own = isHinted(table, considered) ? hint.line[0].odds : considered?.odds;
  const odds = own ?? hint.odds_by_move[move] ?? [];
  // Only the moves of the hint's own line come with their odds, and all lead to its chance.
  const probability = considered?.odds ? hint.chance : hint.chance_by_move[move];
  if (odds.length || probability === undefined) return odds;
  return [{ code: "winning", params: {}, probability }];
}

/**
 * What to say in place of the board's prompt.
 * @param {Table} table
 * @returns {Message | null}
 */
export function adviceOf(table) {
  if (!table.bulb || !canAsk(table) || table.pending) return null;
  const reason = hintOf(table)?.reason;
  if (!reason) return { code: "hint.thinking", params: {} };
  if (reason.code === "only_move" && table.bulb.litAt !== table.position.seq) return null;
  return { code: `reason.${reason.code}`, params: reason.params };
}

/** @param {Table} table */
export function toggleBulb(table) {
  const { to_move: seat, seq: litAt } = table.position;
  if (table.bulb || !canAsk(table)) return withFields(table, { bulb: null });
  return withFields(table, { bulb: { seat, litAt, answer: null, odds: [] } });
}

/**
 * @param {Table} table
 * @param {BoardModel} board
 * @param {number} seq
 * @param {Hint} hint
 */
export function hinted(table, board, seq, hint) {
  if (!table.bulb || seq !== table.position.seq) return table;
  const next = withFields(table, { bulb: { ...table.bulb, answer: { seq, hint } } });
  return hintOf(next) ? advised(withFields(next, { pending: null }), board) : next;
}

/**
 * @param {Table} table
 * @param {BoardModel} board
 */
export function advised(table, board) {
  const move = hintedMove(table);
  return (move && board.advise?.(table, move)) ?? table;
}

/**
 * Before a move is sent.
 * @param {Table} table
 * @param {BoardModel} board
 */
export function keepOdds(table, board) {
  const { bulb } = table;
  return bulb ? withFields(table, { bulb: { ...bulb, odds: oddsOf(table, board) } }) : table;
}
