/** The team game's view, as the server sends it. */

/**
 * What keeping one die would do.
 * @typedef {{pips: number, square: number, offered: string[], to_go: number}} Outcome
 */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number} turn
 * @property {{wolf: string}} options
 * @property {string[]} track
 * @property {number} square The wheelbarrow's.
 * @property {Record<string, number>} pieces
 * @property {number} to_go The wolf's steps to the houses.
 * @property {Record<string, number>} starts The same, for each wolf at the start.
 * @property {number[]} huffing_places
 * @property {Record<string, number>} wheel
 * @property {number[]} dice
 * @property {Outcome[]} outcomes One for each die, while there is one to keep.
 * @property {number | null} die The one that is kept, while it is being counted.
 */

export const PARTS = ["door", "window", "roof"];

/** @param {number} square */
export const placeOf = (square) => /** @type {const} */ ({ area: "loop", square });
