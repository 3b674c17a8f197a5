/**
 * The race's part of a table: the wolf's visit, and a child's part in moving their pig. At level 1
 * they follow the glow, at level 2 they say how many dots there are and when to stop, and at level 3
 * they find the square that they will land on.
 */

import { isYours, withBoard, withFields, withView } from "../../table/model.js";
import { idOf } from "./view.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Params } from "../../base/protocol.js" */
/** @import { Place, View } from "./view.js" */

/**
 * @typedef {object} Question
 * @property {"follow" | "dots" | "hops" | "stop" | "landing"} task
 * @property {Place[]} path What is left of the move.
 * @property {"none" | "counting" | "shown"} help Until the answer is shown, nothing gives it away.
 */
/**
 * @typedef {object} State
 * @property {Pose | null} wolf
 * @property {string | null} facing The material of the house that he faces, if not his spinner.
 * @property {{material: string, side: number} | null} found A half on its way to its house.
 * @property {number | null} victim
 * @property {Question | null} question
 * @property {Record<string, number>} counted The squares of this move that have been counted.
 * @property {number} dotsCounted
 */
/** @typedef {import("../../table/model.js").Table<State, View>} Table */

/** @type {State} */
export const START = {
  wolf: null,
  facing: null,
  found: null,
  victim: null,
  question: null,
  counted: {},
  dotsCounted: 0,
};

/** @param {Table} table */
export function settle(table) {
  return withBoard(table, {
    ...START,
    wolf: table.view.phase.startsWith("spin") ? "sneaking" : null,
  });
}

/**
 * @param {Table} table
 * @returns {[string, Params?]}
 */
export function prompt({ view, pending }) {
  if (pending) return ["confirm.take", { victim: pending.seat }];
  return view.phase === "take" ? ["take", { material: view.spinner }] : [view.phase];
}

/** @param {Table} table */
export const anticipate = (table) => (table.board.wolf ? table : withView(table, { die: null }));

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {number}
 */
export function levelOf({ position, kind }, seat) {
  const { bot, counting } = position.seats[seat];
  if (bot || kind === "replay") return 0;
  return counting ?? Number(position.settings.count_yourself ?? 0);
}

/**
 * @param {Table} table
 * @param {Question["task"]} task
 * @param {Place[]} path
 */
export function ask(table, task, path) {
  return withBoard(table, { question: { task, path, help: task === "follow" ? "shown" : "none" } });
}

/**
 * The question, if this device is the one being asked.
 * @param {Table} table
 */
export const askedHere = (table) => (isYours(table, table.view.turn) ? table.board.question : null);

/**
 * The square to tap: the next, or to land the last.
 * @param {Question | null} question
 */
export function wantedSquare(question) {
  const square =
    question?.task !== "dots" && question?.path.at(question.task === "landing" ? -1 : 0);
  return square ? idOf(square) : null;
}

/**
 * What a tap on a square comes to.
 * @param {Table} table
 * @param {string} id
 * @returns {"right" | "help" | "ignore" | "refuse" | "too_far" | "miscounted"}
 */
export function judgeSquare(table, id) {
  const question = askedHere(table);
  if (!question) return "refuse";
  if (id === wantedSquare(question)) return "right";
  if (question.task === "landing") return "help";
  // A square that has just been counted, tapped again, is no mistake.
  if (id in table.board.counted) return "ignore";
  return question.task === "dots" ? "refuse" : question.task === "stop" ? "too_far" : "miscounted";
}

/**
 * @param {Table} table
 * @param {Question["help"]} help
 */
export function helped(table, help) {
  const { question } = table.board;
  return question ? withBoard(table, { question: { ...question, help } }) : table;
}

/**
 * The storyteller has counted along, and the prompt now gives the answer.
 * @param {Table} table
 */
export function countedAlong(table) {
  const cue = table.cue && { ...table.cue, code: `${table.cue.code}.shown` };
  return helped(withFields(table, { cue }), "shown");
}

/**
 * @param {Table} table
 * @param {Place} square
 * @param {number} count
 */
export function countSquare(table, square, count) {
  return withBoard(table, { counted: { ...table.board.counted, [idOf(square)]: count } });
}

/**
 * How far ahead a square is, for those who cannot see the track. None if it is out of reach.
 * @param {Table} table
 * @param {string} id
 */
export function stepsTo({ view: { pigs, turn, track }, board }, id) {
  const path = board.question?.path ?? [];
  const known = path.findIndex((it) => idOf(it) === id) + 1;
  const [area, square] = id.split("-");
  const last = path.at(-1) ?? pigs[turn].place;
  const round = area === "loop" ? track.length : Infinity;
  const beyond = area === last.area ? Number(square) - last.square : 0;
  const further = beyond < 0 ? beyond + round : beyond;
  const steps = known || (further ? path.length + further : 0);
  return steps >= 1 && steps <= 6 ? steps : 0;
}
