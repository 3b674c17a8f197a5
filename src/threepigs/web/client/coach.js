/** Putting a question to the coach, who may need asking more than once. */

/** @import { Action, GameEvent, Params } from "../base/protocol.js" */

/** @typedef {{code: string, params: Params}} Message */
/** @typedef {Message & {probability: number}} Odds */
/** @typedef {Pick<Action, "move" | "kind"> & Params} Advised A move, with its targets. */

/**
 * @typedef {object} Hint
 * @property {number} chance
 * @property {Message} reason
 * @property {Advised[]} line The best move and those that follow it, each with its `odds`.
 * @property {Record<string, Odds[]>} odds_by_move
 * @property {Record<string, number>} chance_by_move
 */

/**
 * @typedef {object} Mistake
 * @property {number} index
 * @property {number} seat
 * @property {Advised} played
 * @property {Advised[]} line
 * @property {Message} reason
 * @property {number} played_chance
 * @property {number} better_chance
 * @property {any} view
 */

/** @typedef {{index: number, seat: number, events: GameEvent[], before: number, after: number}} Stroke */
/** @typedef {Record<"start" | "luck" | "own_play" | "others_play" | "end" | "choices" | "best_choices", number>} SeatTotals */

/**
 * @typedef {object} Review
 * @property {number} moves
 * @property {number} reviewed
 * @property {number[][]} chances
 * @property {Mistake[]} mistakes
 * @property {Stroke[]} luck
 * @property {SeatTotals[]} seats
 */

const AGAIN_MS = 300;

/**
 * @param {() => Promise<any>} ask
 * @param {() => boolean} isWanted
 * @param {(done: number) => void} [onProgress]
 * @returns {Promise<any>} The answer, or `null` once nobody wants it.
 */
export async function poll(ask, isWanted, onProgress) {
  while (isWanted()) {
    const answer = await ask();
    if (!isWanted()) break;
    if (answer.status !== "thinking") return answer;
    onProgress?.(answer.done ?? 0);
    await new Promise((done) => setTimeout(done, AGAIN_MS));
  }
  return null;
}
