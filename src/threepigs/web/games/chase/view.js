/** The chase game's view, as the server sends it. */

/** @import { Refusal } from "../../base/protocol.js" */

/**
 * @typedef {object} Space
 * @property {string} space
 * @property {number} q
 * @property {number} r
 * @property {number} ring
 * @property {{space: string, move: string}[] | null} route
 * @property {Refusal | null} why_not
 * @property {number | null} danger The chance of being caught if the turn ends here.
 */

/** @typedef {{space: string, material: string, why_not: Refusal | null}} Piece */
/** @typedef {{step: number, gather: number, build: number}} Costs */
/** @typedef {{kind: string, costs: Costs, reach: number, seat: number | null, why_not: Refusal | null}} Kind */

/**
 * @typedef {object} Pig
 * @property {string | null} kind
 * @property {string} space
 * @property {string} home
 * @property {string[]} load
 * @property {string[]} walls
 * @property {boolean} finished
 * @property {number} strength
 * @property {number} chance
 */

/**
 * @typedef {object} View
 * @property {string} phase
 * @property {number} turn
 * @property {Record<string, number>} options
 * @property {Space[]} spaces
 * @property {string} den
 * @property {string[]} homes
 * @property {Piece[]} pieces
 * @property {string} wolf
 * @property {Record<string, number>} strengths
 * @property {Kind[]} kinds
 * @property {Pig[]} pigs
 * @property {number} points
 * @property {number} allowance The points that this turn began with.
 * @property {Costs | null} costs
 * @property {{material: string, why_not: Refusal | null}[]} carried
 * @property {boolean} only_end
 * @property {number[]} huff_order
 * @property {number | null} survivor The seat whose house stood.
 * @property {number} round
 * @property {number | null} turns_to_nightfall
 */

/** @param {number} chance */
export function percent(chance) {
  return Math.round(chance * 100);
}

/**
 * @param {View} view
 * @param {string} name
 */
export function spaceCalled({ spaces }, name) {
  return spaces.find(({ space }) => space === name) ?? spaces[0];
}

/**
 * The chance that the pig to move is caught if it stops where it is.
 * @param {View} view
 */
export function dangerHere(view) {
  return spaceCalled(view, view.pigs[view.turn].space).danger ?? 0;
}

/**
 * The steps that some moves begin with, which one tap can make.
 * @param {import("../../client/coach.js").Advised[]} line
 */
export function walkIn(line) {
  const length = line.findIndex(({ kind }) => kind !== "step");
  return length < 0 ? line : line.slice(0, length);
}

/**
 * The moves that one tap makes of a hint: its walk, and the picking up or building that follows.
 * @param {import("../../client/coach.js").Advised[]} line
 */
export function errandIn(line) {
  const kinds = line.map(({ kind }) => `${kind} `).join("");
  const [errand] = /^(step )*((drop )?gather |(build )*)/.exec(kinds) ?? [""];
  return line.slice(0, errand.split(" ").length - 1);
}

/**
 * A house that falls leaves the wolf's queue, so only a full queue shows that none fell before.
 * @param {View} view At the end.
 */
export const wasTriedFirst = ({ huff_order, pigs }) => huff_order.length === pigs.length;
