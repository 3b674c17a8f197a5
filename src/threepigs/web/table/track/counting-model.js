/**
 * A child's part in moving along a track. At level 1 they follow the glow, at level 2 they say how
 * many dots there are and when to stop, and at level 3 they find the square that they will land on.
 */

import { isYours, withBoard, withFields } from "../model.js";

/** @typedef {{area: "loop" | "lane" | "middle", square: number}} Place */
/**
 * What a game's view must have. `die` is the one that is being counted.
 * @typedef {{turn: number, track: string[], die: number | null, gate?: number, lane?: number}} View
 */
/**
 * @typedef {object} Question
 * @property {"follow" | "dots" | "hops" | "stop" | "landing"} task
 * @property {Place[]} path What is left of the move.
 * @property {"none" | "counting" | "shown"} help Until the answer is shown, nothing gives it away.
 */
/** @typedef {import("../model.js").Table<typeof UNCOUNTED, View>} Table */

/** What a game's part of the table must have. */
export const UNCOUNTED = {
  question: /** @type {Question | null} */ (null),
  /** The squares of this move that have been counted. */
  counted: /** @type {Record<string, number>} */ ({}),
  dotsCounted: 0,
};

/** @param {Place} place */
export const idOf = ({ area, square }) => `${area}-${square}`;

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
export function stepsTo({ view: { track }, board }, id) {
  const path = board.question?.path ?? [];
  const known = path.findIndex((it) => idOf(it) === id) + 1;
  const [area, square] = id.split("-");
  const last = path.at(-1);
  if (!last) return 0;
  const round = area === "loop" ? track.length : Infinity;
  const beyond = area === last.area ? Number(square) - last.square : 0;
  const further = beyond < 0 ? beyond + round : beyond;
  const steps = known || (further ? path.length + further : 0);
  return steps >= 1 && steps <= 6 ? steps : 0;
}
