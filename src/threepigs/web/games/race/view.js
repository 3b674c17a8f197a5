/** The race game's view, as the server sends it. */

/** @import { Place } from "../../table/track/counting-model.js" */

/**
 * @typedef {object} Pig
 * @property {Place} place
 * @property {Record<string, number>} pieces
 * @property {boolean} going_home
 * @property {import("../../base/protocol.js").Refusal | null} why_not
 */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number} turn
 * @property {string[]} track
 * @property {number} gate
 * @property {number} lane
 * @property {number | null} die
 * @property {string | null} spinner
 * @property {Pig[]} pigs
 */

export {};
