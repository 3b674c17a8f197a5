/** The dice game's view, as the server sends it. */

/** @import { Refusal } from "../../base/protocol.js" */

/** @typedef {{material: string, part: string, pot: boolean}} Tile */
/** @typedef {{tiles: Tile[], complete: boolean, points: number, why_not: Refusal | null}} House */
/** @typedef {{award: string, points: number, seat: number | null, settled: boolean}} Award */

/**
 * @typedef {object} Stack
 * @property {string} material
 * @property {string} part
 * @property {number} left
 * @property {number} pots
 * @property {boolean | null} top Whether the top tile has a flowerpot, once that is known.
 * @property {number} price
 * @property {Refusal | null} why_not
 */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number} turn
 * @property {{empty_stacks: number, flowerpots: Record<string, number>}} options
 * @property {(string | null)[]} faces
 * @property {number[]} with_wolf The dice that have him on one side.
 * @property {number[]} spent
 * @property {number} rolls_left
 * @property {Tile | null} bought
 * @property {{seat: number, house: number} | null} target
 * @property {Stack[]} stacks
 * @property {House[][]} villages
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {Record<string, number>[]} score_sheet
 * @property {Award[]} awards
 */

export {};
