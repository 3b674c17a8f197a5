/** What this tab keeps of a table for a reload: the `seq` last shown, and a half-made choice. */

import { recallInTab, rememberInTab } from "../base/storage.js";

/** @import { Position } from "../base/protocol.js" */

/** @param {Position} position */
export const saveSeq = ({ id, seq }) => rememberInTab("place", { [id]: seq });

/** @type {(id: string) => number | undefined} */
export const savedSeq = (id) =>
  recallInTab("place", /** @type {Record<string, number>} */ ({}))[id];

/**
 * A choice goes by the number of moves, to which a take-back returns, and not by `seq`.
 * @param {Position} position
 * @param {number[]} choice
 */
export function saveChoice({ id, moves }, choice) {
  rememberInTab("choice", { [`${id}/${moves}`]: choice });
}

/** @type {(position: Position) => number[] | undefined} */
export const savedChoice = ({ id, moves }) =>
  recallInTab("choice", /** @type {Record<string, number[]>} */ ({}))[`${id}/${moves}`];
