/** The board editor's model: a draft, those before it, and what the core has said of this one. */

import { fits, setVillage, supply, ties, withoutTile, withTile } from "./draft-model.js";
import { boxLine, lineOf, positionLine, scoringLine } from "./line-model.js";

/** @import { Params } from "../../../base/protocol.js" */
/** @import { Advised, Message, Odds } from "../../../client/coach.js" */
/** @import { View } from "../view.js" */
/** @import { Draft } from "./draft-model.js" */

/** @typedef {{line: Advised[], chance: number, reason: Message, odds: Odds[]}} Advice */
/** @typedef {{chances: number[], moves: Advice[]}} Analysis */
/** @typedef {{status: number, code: string, params: Params}} Failure */
/** @typedef {{path: "/positions" | "/analyses", position: string}} Question */
/** @typedef {{body?: any, failure?: Failure}} Answer */

/**
 * What the tile picker is open on. A house with no tiles is not in its village, and so `isNew`.
 * @typedef {"blown" | {seat: number, house: number, isNew: boolean}} Pile
 */

/**
 * @typedef {object} Model
 * @property {Draft} draft
 * @property {Draft[]} past
 * @property {Record<string, Answer>} answers By `keyOf` their questions.
 * @property {Pile | null} picking
 * @property {Failure | null} unread Why the address was not opened, until the first edit.
 */

/**
 * @typedef {{kind: "thinking" | "tied"}
 *   | {kind: "failed", failure: Failure}
 *   | {kind: "over", winners: number[]}
 *   | {kind: "playable", view: View, analysis?: Analysis, failure?: Failure}} Outcome
 */

/** @type {(draft: Draft, unread?: Failure | null) => Model} */
export const opened = (draft, unread = null) => ({
  draft,
  past: [],
  answers: {},
  picking: null,
  unread,
});

/** @type {(position: string) => Question} */
export const reading = (position) => ({ path: "/positions", position });

/** @type {(draft: Draft) => Question} */
const analysing = (draft) => ({ path: "/analyses", position: positionLine(draft) });

/** @param {Question} question */
export const keyOf = ({ path, position }) => `${path} ${position}`;

/** @type {(model: Model, question: Question) => Answer | undefined} */
const answerTo = ({ answers }, question) => answers[keyOf(question)];

/**
 * Whether it is the rules' own no, which asking again would not change.
 * @param {Failure} failure
 */
export const isFinal = ({ status }) => status === 422;

/** @type {(model: Model) => View | undefined} */
export const box = (model) => answerTo(model, reading(boxLine(model.draft)))?.body?.view;

/** @type {(model: Model) => View | undefined} */
export const scored = (model) => answerTo(model, reading(scoringLine(model.draft)))?.body?.view;

/**
 * Why there are no scores or no tiles to tap, unless they are only on their way.
 * @param {Model} model
 */
export const obstacle = (model) =>
  [scoringLine, boxLine]
    .map((it) => answerTo(model, reading(it(model.draft)))?.failure)
    .find(Boolean);

/**
 * What there is to say of the game as a whole.
 * @param {Model} model
 * @returns {Outcome}
 */
export function outcome(model) {
  const { draft } = model;
  const [failure, scores] = [obstacle(model), scored(model)];
  if (failure) return { kind: "failed", failure };
  if (ties(draft).length) return { kind: "tied" };
  const position = answerTo(model, reading(positionLine(draft)));
  if (!scores || !position) return { kind: "thinking" };
  // Empty stacks end the game whatever dice lie there, unless its last turn is still under way.
  if ((position.body?.view ?? scores).phase === "over")
    return { kind: "over", winners: scores.winners };
  if (position.failure) return { kind: "failed", failure: position.failure };
  const coach = answerTo(model, analysing(draft));
  const { view } = position.body;
  return { kind: "playable", view, analysis: coach?.body, failure: coach?.failure };
}

/**
 * What the core has yet to say of this draft.
 * @param {Model} model
 * @returns {Question[]}
 */
export function unanswered(model) {
  const { draft } = model;
  const lines = [boxLine, scoringLine, ...(ties(draft).length ? [] : [positionLine])];
  const questions = [...new Set(lines.map((it) => it(draft)))].map(reading);
  if (outcome(model).kind === "playable") questions.push(analysing(draft));
  return questions.filter((it) => !answerTo(model, it));
}

/** @type {(model: Model, question: Question) => boolean} */
export const awaits = (model, question) => unanswered(model).map(keyOf).includes(keyOf(question));

/** @type {(model: Model, question: Question, answer: Answer) => Model} */
export function hear(model, question, answer) {
  if (!awaits(model, question)) return model;
  return { ...model, answers: { ...model.answers, [keyOf(question)]: answer } };
}

/**
 * Forget whatever is about another draft, and any failure that asking again might mend.
 * @type {(model: Model) => Model}
 */
export function refresh(model) {
  const lines = [boxLine, scoringLine, positionLine].map((it) => it(model.draft));
  const keys = [...lines.map(reading), analysing(model.draft)].map(keyOf);
  const kept = Object.entries(model.answers).filter(
    ([key, { failure }]) => keys.includes(key) && (!failure || isFinal(failure)),
  );
  return { ...model, answers: Object.fromEntries(kept) };
}

/**
 * Every change to the draft comes through here, and so can be undone.
 * @template {unknown[]} Details
 * @param {Model} model
 * @param {(draft: Draft, ...details: Details) => Draft} change
 * @param {Details} details
 * @returns {Model}
 */
export function edit(model, change, ...details) {
  const changed = change(model.draft, ...details);
  if (lineOf(changed) === lineOf(model.draft) && !model.unread) return model;
  const draft = { ...changed, underWay: {} };
  return refresh({ ...model, draft, past: [...model.past, model.draft], unread: null });
}

/** @type {(model: Model) => Model} */
export function undo(model) {
  const draft = model.past.at(-1);
  return draft ? refresh({ ...model, draft, past: model.past.slice(0, -1), picking: null }) : model;
}

/** @type {(model: Model, picking: Pile | null) => Model} */
export const pick = (model, picking) => ({ ...model, picking });

/**
 * The tiles in the picker's pile.
 * @param {Model} model
 */
export function picked({ draft, picking }) {
  if (picking === "blown") return draft.blown;
  return !picking || picking.isNew ? [] : draft.villages[picking.seat][picking.house];
}

/**
 * Each kind of tile, and whether one can join the picker's pile.
 * @param {Model} model
 */
export function palette(model) {
  const [full, tiles] = [box(model), picked(model)];
  return (full ? supply(model.draft, full) : []).map(({ code, left }) => ({
    code,
    isOffered: left > 0 && (model.picking === "blown" || fits(tiles, code)),
  }));
}

/** @type {(model: Model, code: string) => Model} */
export function addTile(model, code) {
  if (!palette(model).some((it) => it.code === code && it.isOffered)) return model;
  const tiles = picked(model);
  return lay(model, model.picking === "blown" ? [...tiles, code] : withTile(tiles, code), code);
}

/** @type {(model: Model, level: number) => Model} */
export function removeTile(model, level) {
  const tiles = picked(model);
  if (!tiles[level]) return model;
  const left =
    model.picking === "blown" ? tiles.filter((_, it) => it !== level) : withoutTile(tiles, level);
  return lay(model, left, tiles[level]);
}

/**
 * @param {Model} model
 * @param {string[]} tiles The picker's pile from now on.
 * @param {string} moved Another tile is now on top of this one's stack.
 */
function lay(model, tiles, moved) {
  const { draft, picking } = model;
  if (!picking) return model;
  const pots = draft.pots.filter((stack) => !moved.startsWith(stack));
  if (picking === "blown") return edit(model, () => ({ ...draft, pots, blown: tiles }));
  const village = [...draft.villages[picking.seat]];
  village.splice(picking.house, picking.isNew ? 0 : 1, ...(tiles.length ? [tiles] : []));
  const next = edit(model, () => setVillage({ ...draft, pots }, picking.seat, village));
  return pick(next, { ...picking, isNew: !tiles.length });
}

/**
 * The message for a failure. The core's own words are English, so they are never used.
 * @param {Failure} failure
 * @param {(code: string) => boolean} hasWords
 * @returns {Message}
 */
export function messageFor({ code, params }, hasWords) {
  return { code: [`fault.${code}`, `error.${code}`].find(hasWords) ?? "error.unknown", params };
}
