/** Tables' models at real positions. Each is frozen, so that changing one in place fails. */

import { arrive } from "../../src/threepigs/web/table/board-model.js";
import { connected, opened } from "../../src/threepigs/web/table/model.js";
import { askCore } from "./core.js";

export function frozen(data) {
  if (typeof data !== "object" || !data || Object.isFrozen(data)) return data;
  for (const part of Object.values(data)) frozen(part);
  return Object.freeze(data);
}

/** A game's entries, and its positions: the first, and then the one after each entry. */
export function playedGame(...details) {
  const { start, entries } = frozen(askCore("played", ...details));
  return { entries, positions: [start, ...entries.map(({ table }) => table)] };
}

/** A live table that has caught up, with these seats at this device. */
export function sittingAt(board, position, seats = [...position.seats.keys()]) {
  const table = arrive(opened("live", position, board.START), board, position);
  return frozen(
    connected(table, { latest: position.seq, you: { seats, here: seats, host: true } }),
  );
}

/** The coach's answer, if it chose this move. */
export function hintFor(move, code = "best") {
  const line = [{ ...move, odds: [] }];
  return { chance: 0.5, reason: { code, params: {} }, line, odds_by_move: {}, chance_by_move: {} };
}
