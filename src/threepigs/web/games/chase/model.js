/** The chase's part of a table: what has been picked out, the huff, and where the hand points. */

import { hintedLine, hintedMove, isHinted } from "../../table/hints-model.js";
import { actionsOf, isYours, offered, withBoard, withFields, withView } from "../../table/model.js";
import { TurnPlanner } from "./planner-model.js";
import { dangerHere, errandIn, spaceCalled, walkIn } from "./view.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Action, GameEvent, Params } from "../../base/protocol.js" */
/** @import { PlannedMove } from "./planner-model.js" */
/** @import { View } from "./view.js" */

/** @typedef {{seat: number, pose: Pose, dice: (number | null)[], total: number | null}} Huff */
/**
 * @typedef {object} State
 * @property {{space?: string, material?: string} | null} chosen A tapped thing that has two uses.
 * @property {Huff | null} huff
 * @property {string | null} heading Where the pig has been told to walk to.
 * @property {View | null} turnStart
 * @property {boolean} isStepwise Whether a player has asked for the numbers, and to do each thing alone.
 */
/** @typedef {import("../../table/model.js").Table<State, View>} Table */

/** @type {State} */
export const START = {
  chosen: null,
  huff: null,
  heading: null,
  turnStart: null,
  isStepwise: false,
};

const DEEDS = ["gather", "build", "drop"];

/** @type {WeakMap<View, {next: PlannedMove, goal?: string, danger: number, useful: string[]}>} */
const plans = new WeakMap();

/** @param {Table} table */
export function settle(table) {
  const [{ view }, { huff, heading, turnStart }] = [table, table.board];
  return withBoard(table, {
    chosen: null,
    huff: view.phase === "huff" ? huff : null,
    heading: view.phase !== "act" || view.points === view.allowance ? null : heading,
    turnStart: view.phase === "act" && view.points === view.allowance ? view : turnStart,
  });
}

/** @param {Table} table */
export const look = ({ board, view }) =>
  board.huff ? "huffing" : view.phase === "pick" ? "picking" : "roaming";

/** @param {Table} table */
export const interrupts = (table) => table.board.chosen !== null;

/** @param {Table} table */
export const advise = (table) => withBoard(table, { chosen: null });

/**
 * The odds that matter are those for where the turn ends, not for a space on the way.
 * @param {Table} table
 */
export const considered = (table) => hintedLine(table).at(-1);

/**
 * @param {Table} table
 * @param {GameEvent[]} events
 */
export function anticipate(table, [{ type, seat, space }]) {
  if (type === "huffed") return faceHouse(table, seat);
  return type === "scattered"
    ? withFields(table, { example: [{ move: "", kind: type, space }] })
    : table;
}

/**
 * Bring the wolf to a seat's house, with his dice still to throw.
 * @param {Table} table
 * @param {number} seat
 */
export function faceHouse(table, seat) {
  /** @type {Huff} */
  const huff = { seat, pose: "sneaking", dice: [null, null], total: null };
  return withBoard(withView(table, { turn: seat }), { huff });
}

/**
 * Tap a thing to be asked what to do with it, and again to put it down.
 * @param {Table} table
 * @param {NonNullable<State["chosen"]>} thing
 */
export function pickOut(table, thing) {
  const isSame = JSON.stringify(thing) === JSON.stringify(table.board.chosen);
  return withBoard(withFields(table, { pending: null }), { chosen: isSame ? null : thing });
}

/** @param {View} view */
function planFor(view) {
  const planner = plans.has(view) ? null : new TurnPlanner(view);
  if (planner) plans.set(view, { ...planner.best(), useful: planner.useful() });
  return plans.get(view);
}

/**
 * None unless a player here has a turn to spend.
 * @param {Table} table
 */
function planOf(table) {
  const { view } = table.position;
  return view.phase === "act" && actionsOf(table).length ? planFor(view) : undefined;
}

/** @param {Table} table */
export const usefulSpaces = (table) => planOf(table)?.useful ?? [];

/**
 * Whether the only way out of the wolf's reach is to take moves back.
 * @param {Table} table
 */
function isCornered(table) {
  const [danger, { turnStart }] = [planOf(table)?.danger, table.board];
  if (!danger || hintedMove(table) || !isYours(table, table.position.take_back)) return false;
  return danger > ((turnStart && planFor(turnStart)?.danger) ?? 0);
}

/**
 * What the hand points at.
 * @param {Table} table
 * @returns {PlannedMove | undefined}
 */
export function nextMove(table) {
  const hinted = hintedMove(table);
  const line = hintedLine(table);
  if (!hinted && isCornered(table)) return undefined;
  const next = hinted ? (walkIn(line).at(-1) ?? hinted) : planOf(table)?.next;
  if (table.board.isStepwise || !["step", "drop"].includes(next?.kind ?? "")) return next;
  const goal = hinted
    ? errandIn(line)
        .flatMap((it) => it.space ?? [])
        .at(-1)
    : planOf(table)?.goal;
  return goal ? { kind: "step", space: goal } : next;
}

/**
 * The moves that a tap on a space makes.
 * @param {Table} table
 * @param {string} space
 * @returns {{move: string}[]}
 */
export function errandTo(table, space) {
  if (!planOf(table)) return [];
  const hinted = errandIn(hintedLine(table));
  const goal =
    hinted.flatMap((it) => it.space ?? []).at(-1) ?? table.view.pigs[table.view.turn].space;
  return hinted.length && goal === space
    ? hinted
    : new TurnPlanner(table.position.view).errand(space);
}

/**
 * Whether the pig has done something, and has nothing useful left to do.
 * @param {Table} table
 */
export function isSpent(table) {
  const { view, board, pending, bulb } = table;
  if (!planOf(table) || board.isStepwise || board.chosen || pending) return false;
  if (hintedMove(table) || bulb)
    return hintedMove(table)?.kind === "end" && view.points < view.allowance;
  const isIdle =
    view.points < view.allowance && nextMove(table)?.kind === "end" && !usefulSpaces(table).length;
  return !isCornered(table) && (view.only_end || isIdle);
}

/** @param {Table} table */
export const showsNumbers = ({ board, bulb, kind }) =>
  board.isStepwise || Boolean(bulb) || kind === "replay";

/** @param {Table} table */
export const toggleStepwise = (table) =>
  withBoard(table, { isStepwise: !table.board.isStepwise, chosen: null });

/** @param {Table} table */
export function advisesUndo(table) {
  const { pending, view, board } = table;
  if (board.chosen) return false;
  if (pending?.kind !== "end") return isCornered(table);
  if (hintedMove(table)) return dangerHere(view) > 0 && !isHinted(table, pending);
  return isCornered(table) || (planOf(table)?.danger ?? 1) < dangerHere(view);
}

/**
 * @param {View} view
 * @param {Action} action
 * @returns {string}
 */
export const materialOf = (view, action) =>
  action.material ?? view.pieces.find(({ space }) => space === action.space)?.material;

/**
 * What has a button beside the main one: the uses of what has been tapped, or else the obvious
 * things. The hand points at one of them, or at walking to the tapped space, or at neither.
 * @param {Table} table
 */
export function deeds(table) {
  const [{ view }, { chosen }, next] = [table, table.board, nextMove(table)];
  const strength = (/** @type {Action} */ it) => view.strengths[materialOf(view, it)];
  const strongest = (/** @type {string} */ kind) =>
    offered(table, kind)
      .sort((one, other) => strength(other) - strength(one))
      .slice(0, 1);
  const advised = actionsOf(table).find(
    ({ kind, space, material }) =>
      DEEDS.includes(kind) &&
      kind === next?.kind &&
      space === next.space &&
      material === next.material,
  );
  const obvious = [...strongest("gather"), ...strongest("build")];
  const actions = chosen
    ? DEEDS.flatMap((kind) => offered(table, kind, chosen))
    : advised
      ? [advised, ...obvious.filter(({ kind }) => kind !== advised.kind)].slice(0, 2)
      : obvious;
  const isWalking = Boolean(chosen?.space) && next?.kind === "step" && next.space === chosen?.space;
  // For a thing that has been picked out, the hand never suggests throwing it away unasked.
  const fallback = chosen && !isWalking ? actions.find(({ kind }) => kind !== "drop") : undefined;
  return { actions, pointed: actions.find((it) => it === advised) ?? fallback, isWalking };
}

/**
 * @param {Table} table
 * @returns {[string, Params?]}
 */
export function prompt(table) {
  const [{ view, pending }, { chosen }] = [table, table.board];
  if (view.phase === "pick") return pending ? ["confirm.pick", { kind: pending.pig }] : ["pick"];
  if (chosen?.space) return ["walk_or_gather"];
  if (chosen) return [deeds(table).pointed?.kind ?? "carried", chosen];
  const danger = dangerHere(view);
  if (advisesUndo(table)) return [pending ? "confirm.danger" : "cornered"];
  if (pending) return [danger ? "confirm.risk" : "confirm.end"];
  if (isSpent(table)) return ["spent"];
  const next = nextMove(table) ?? { kind: "end" };
  const { kind, space = "" } = next;
  if (kind === "end") return [danger ? "end.danger" : view.only_end ? "end" : "end.or_more"];
  if (kind !== "step") return [kind, next];
  const { home, load } = view.pigs[view.turn];
  const piece = view.pieces.find((it) => it.space === space);
  if (space === home) return [load.length ? "walk.home" : "walk.safe"];
  const exposed = Boolean(spaceCalled(view, space).danger);
  if (piece && (exposed || !table.board.isStepwise || load.length < view.options.load))
    return ["walk.fetch", piece];
  return [danger && !exposed ? "walk.safe" : "walk"];
}
