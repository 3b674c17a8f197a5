/** The shapes of what the server sends. Seats count from 0. */

/** @typedef {Record<string, any>} Params */
/** @typedef {{code: string, params: Params}} Refusal */
/** @typedef {{type: string} & Params} GameEvent */
/** @typedef {{move: string, kind: string, hands_over: boolean} & Params} Action */
/**
 * `own` is the id of a child's own pig.
 * @typedef {{
 *   name: string | null, bot: string | null, pig: number, open?: boolean, lent?: boolean,
 *   own?: string, hat?: number, counting?: number
 * }} Seat
 */
/** @typedef {{seats: number[], host: boolean, here: number[]}} You */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"flag" | "whole" | "counts" | "text" | "steps" | "choice"} type
 * @property {string[]} choices
 * @property {any} default
 * @property {Record<number, number>} [by_players] Other defaults, by the number of players.
 * @property {number} low
 * @property {number} high
 */

/** @typedef {{name: string, options: Option[], bots: string[], default_bot: string, cooperative: boolean, coach: boolean}} GameInfo */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {Seat[]} seats
 * @property {boolean} over
 * @property {boolean} stopped
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {number | null} to_move
 * @property {number} moves
 * @property {boolean} started
 * @property {string} [latest] Its last rematch. Not in the owner's list, and nor is `host`.
 * @property {boolean} [host]
 * @property {Params} settings
 * @property {string} updated
 */

/**
 * @typedef {Omit<Summary, "updated"> & {
 *   seq: number, options: Params, actions: Action[],
 *   view: any, take_back: number | null, rematch: string | null,
 *   next_bots?: (string | null)[] | null, next_options?: Params, invited_pigs?: number[] | null
 * }} Position
 */

/**
 * @typedef {{
 *   table: string, seat: number, holder: string, number: number, is_hosts_seat: boolean,
 *   state: "waiting" | "granted" | "refused" | "overtaken", is_yours?: boolean
 * }} Knock
 */

/** @typedef {{move: Action | null, seat: number | null, events: GameEvent[]}} Happening */
/** @typedef {Happening & {kind: string, table: Position, you: You}} Entry */
/** @typedef {Happening & {number: number, view: any}} Step */

export {};
