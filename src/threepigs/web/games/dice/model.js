/** The dice game's part of a table: the dice being kept, the tile picked up, and the wolf's visit. */

import { hintedMove, isHinted } from "../../table/hints-model.js";
import { offered, withBoard, withFields } from "../../table/model.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Advised } from "../../client/coach.js" */
/** @import { Stack, Tile, View } from "./view.js" */

/**
 * @typedef {object} State
 * @property {number[]} kept
 * @property {boolean} isTrying Whether the player has gone against a hint, to try other dice.
 * @property {Stack | null} chosen The stack that the player has picked up a tile from.
 * @property {boolean} isBuilding True while a tile flies to its house.
 * @property {Pose | null} wolf
 * @property {{seat: number, tiles: Tile[], height: number} | null} besieged The house that he faces.
 */
/** @typedef {import("../../table/model.js").Table<State, View>} Table */

/** @type {State} */
export const START = {
  kept: [],
  isTrying: false,
  chosen: null,
  isBuilding: false,
  wolf: null,
  besieged: null,
};

/**
 * Dice that were kept in this position before a reload or a take-back stay kept.
 * @param {Table} table
 * @param {number[]} [saved]
 */
export function settle(table, saved) {
  const [{ phase }, { kept, isTrying }] = [table.view, table.board];
  return withBoard(table, {
    ...START,
    isTrying,
    kept: phase === "keep" ? (saved ?? kept) : phase === "throw" ? kept : [],
    wolf: phase === "blow" ? "sneaking" : phase === "spin" ? "inhaling" : null,
  });
}

/** @param {Table} table */
export const choice = ({ view, board }) => (view.phase === "keep" ? board.kept : undefined);

/**
 * @param {Table} table
 * @returns {[string]}
 */
export function prompt(table) {
  const { view, pending, board } = table;
  const hinted = hintedMove(table)?.kind;
  if (pending) return [`confirm.${pending.kind}`];
  if (view.phase === "keep") {
    // The words follow the hand from the dice to the button.
    if (suggestedDie(table) !== undefined) return [view.rolls_left > 1 ? "keep" : "keep.last"];
    return [hinted === "stop" || !reroll(table) ? "stop" : "reroll"];
  }
  if (hinted === "done") return ["done"];
  if (view.phase === "buy") return [board.chosen ? "place" : view.bought ? "buy.second" : "buy"];
  return [view.phase];
}

/**
 * What the table is busy with. That part of it gets the room.
 * @param {Table} table
 */
export function look({ board, view: { phase } }) {
  if (board.besieged) return "huffing";
  if (board.wolf) return "hunting";
  if (board.chosen || board.isBuilding) return "placing";
  return phase === "over" ? "built" : phase === "buy" ? "buying" : "rolling";
}

/**
 * Whether the dice as they lie pay for a roof, or for something stronger than straw.
 * @param {Table} table
 */
export function canBuyWell({ view }) {
  return view.stacks.some((it) => !it.why_not && (it.part === "roof" || it.material !== "straw"));
}

/**
 * Stopping ends the turn only with dice that buy nothing.
 * @param {Table} table
 */
export const advisesUndo = (table) =>
  table.pending?.kind === "stop" && !isHinted(table, table.pending);

/**
 * @param {Table} table
 * @param {Advised} move
 */
export function advise(table, { kind, dice = [], material, part }) {
  const next = withBoard(table, { isTrying: false, chosen: null });
  if (table.kind !== "replay") return next;
  if (kind === "reroll" || kind === "stop") return keepAllBut(next, dice);
  const chosen = table.view.stacks.find((it) => it.material === material && it.part === part);
  return withBoard(next, { chosen: chosen ?? null });
}

/** @param {Table} table */
export function considered(table) {
  return table.board.isTrying ? (reroll(table) ?? offered(table, "stop").at(0)) : undefined;
}

/**
 * @param {Table} table
 * @param {number[]} thrown
 */
export function keepAllBut(table, thrown) {
  return withBoard(table, {
    kept: [...table.view.faces.keys()].filter((it) => !thrown.includes(it)),
  });
}

/**
 * Keep a die, or let it go again.
 * @param {Table} table
 * @param {number} die
 */
export function toggleDie(table, die) {
  const { kept, isTrying } = table.board;
  if (!isFree(table, die)) return table;
  return withBoard(withFields(table, { pending: null }), {
    isTrying: isTrying || !isDieHinted(table, die),
    kept: kept.includes(die) ? kept.filter((it) => it !== die) : [...kept, die],
  });
}

/**
 * @param {Table} table
 * @param {Stack} stack
 */
export function pickUp(table, stack) {
  if (!placesFor(table, stack).length) return table;
  return withBoard(withFields(table, { pending: null }), { chosen: stack });
}

/**
 * @param {Table} table
 * @param {Stack} stack
 */
export const placesFor = (table, { material, part }) => offered(table, "buy", { material, part });

/**
 * @param {Table} table
 * @param {number} die
 */
export const isFree = (table, die) => offered(table, "reroll", { dice: [die] }).length > 0;

/** @param {Table} table */
const freeDice = (table) => [...table.view.faces.keys()].filter((die) => isFree(table, die));

/**
 * The move that throws all the dice not being kept, unless there are none.
 * @param {Table} table
 */
export function reroll(table) {
  const dice = freeDice(table).filter((die) => !table.board.kept.includes(die));
  return offered(table, "reroll", { dice }).at(0);
}

/**
 * A die worth pointing at: one more of the picture being collected, or else of the commonest that
 * would buy something. Roofs come first, since only they win stars. With a hint, it is a die
 * that the player has the other way from the coach.
 * @param {Table} table
 */
export function suggestedDie(table) {
  const [{ faces, stacks }, { kept }, free] = [table.view, table.board, freeDice(table)];
  if (hintedMove(table)) return free.find((die) => isDieHinted(table, die));
  const worth = (/** @type {number} */ die) =>
    faces[die] === "roof" ? faces.length : faces.filter((face) => face === faces[die]).length;
  const useful = (/** @type {number} */ die) =>
    stacks.some(({ part, why_not }) => part === faces[die] && !why_not);
  const [like] = kept.length
    ? free.filter((die) => kept.includes(die))
    : free.filter(useful).sort((one, other) => worth(other) - worth(one));
  return free.find((die) => faces[die] === faces[like] && !kept.includes(die));
}

/**
 * A hint marks the dice to tap. Where nothing can be tapped, it marks those to keep.
 * @param {Table} table
 * @param {number} die
 */
export function isDieHinted(table, die) {
  const isThrown = hintedMove(table)?.dice?.includes(die);
  if (table.view.faces[die] === "wolf") return false;
  return isThrown === (table.kind !== "replay" && table.board.kept.includes(die));
}
