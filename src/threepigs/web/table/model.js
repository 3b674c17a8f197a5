/** A game on the screen, as plain data: what is shown, what is on its way, and what is half done. */

/** @import { Action, Entry, Params, Position, You } from "../base/protocol.js" */
/** @import { Advised } from "../client/coach.js" */
/** @import { Bulb } from "./hints-model.js" */

/**
 * @template [BoardState=any]
 * @template [View=any]
 * @typedef {object} Table
 * @property {"live" | "lesson" | "replay"} kind
 * @property {Position} position The last that was arrived at.
 * @property {View} view What the board draws. While a move is acted out, it is between two positions.
 * @property {You} you
 * @property {number | null} latest The newest `seq` known of, once the socket has told of any.
 * @property {Entry[]} inbox Entries to act out. The first is being acted out now.
 * @property {{move?: string}[]} outbox Moves, or take-backs, that have yet to be answered.
 * @property {number} skipTo Up to this `seq`, entries are jumped to and not animated.
 * @property {"reconnecting" | "crowded" | null} outage Why the socket is down.
 * @property {unknown} failure Why the table can be shown no more.
 * @property {Cue | null} cue
 * @property {Action | null} pending A choice that is shown on the board, and not yet sent.
 * @property {{from: number, to: number}[]} taps The moves that each tap sent, to undo it whole.
 * @property {number | null} tookBack Who has taken moves back, until that has been told.
 * @property {number[] | null} present The seats whose device is connected, once that is known.
 * @property {number[]} minded Those of them that have only the owner's browser, and not their own.
 * @property {number} watchers
 * @property {number[]} seatChanges How often each seat has changed hands on this screen.
 * @property {boolean} justWatching Whether this device's visitor has turned down a seat.
 * @property {Bulb | null} bulb
 * @property {Advised[] | null} example Moves to mark whatever the bulb does, in a review or a lesson.
 * @property {number} spinner Its arrow's angle.
 * @property {BoardState} board The game's own. If it has something `chosen`, the arrow puts it down.
 */

/** @typedef {{code: string, params: Params}} Cue Something decided already, which waits for a tap. */

/**
 * @typedef {"gone" | "connecting" | "cued" | "acting" | "sending" | "offline" | "catching up"
 *   | "browsing" | "over" | "seating" | "choosing" | "waiting"} Mode
 */

/** After missing more entries than this, jump to the present rather than animate them all. */
const LONGEST_CATCH_UP = 60;
/** @type {Mode[]} */
const AT_REST = ["browsing", "over", "seating", "choosing", "waiting"];

/**
 * @param {Table["kind"]} kind
 * @param {Position} position
 * @param {unknown} board
 * @returns {Table}
 */
export function opened(kind, position, board) {
  const seats = kind === "lesson" ? [0] : [];
  return {
    kind,
    position,
    view: position.view,
    you: { seats, here: seats, host: false },
    latest: kind === "live" ? null : 0,
    inbox: [],
    outbox: [],
    skipTo: 0,
    outage: null,
    failure: null,
    cue: null,
    pending: null,
    taps: [],
    tookBack: null,
    present: null,
    minded: [],
    watchers: 0,
    seatChanges: position.seats.map(() => 0),
    justWatching: false,
    bulb: null,
    example: null,
    spinner: 0,
    board,
  };
}

/**
 * What the table is doing. All that may be tapped, and all that is said, follows from this.
 * @param {Table} table
 * @returns {Mode}
 */
export function modeOf(table) {
  const { position, latest } = table;
  if (table.failure) return "gone";
  if (latest === null) return "connecting";
  if (table.cue) return "cued";
  if (table.inbox.length) return "acting";
  if (table.outbox.length) return "sending";
  if (table.outage) return "offline";
  if (position.seq < latest) return "catching up";
  if (table.kind === "replay") return "browsing";
  if (position.over) return "over";
  if (hasOpenSeats(position)) return "seating";
  return isYours(table, position.to_move) ? "choosing" : "waiting";
}

/** @param {Table} table */
export const isAtRest = (table) => AT_REST.includes(modeOf(table));

/** @param {Table} table */
export const wantsATap = (table) => ["choosing", "cued"].includes(modeOf(table));

/** @param {Pick<Position, "over" | "seats">} position */
export const hasOpenSeats = ({ over, seats }) => !over && seats.some((seat) => seat.open);

/**
 * A game can be finished early, unless it is still waiting for its players.
 * @param {Pick<Position, "over" | "started" | "seats">} position
 */
export const canFinish = (position) =>
  !position.over && (position.started || !hasOpenSeats(position));

/**
 * @param {Table} table
 * @param {number | null} seat
 */
export const isYours = ({ you }, seat) => seat !== null && you.seats.includes(seat);

/**
 * The moves that can be made at this device now.
 * @param {Table} table
 */
export const actionsOf = (table) => (modeOf(table) === "choosing" ? table.position.actions : []);

/**
 * Those of a kind that have these targets.
 * @param {Table} table
 * @param {string} kind
 * @param {Params} [targets]
 */
export function offered(table, kind, targets = {}) {
  const wanted = Object.entries(targets);
  return actionsOf(table).filter(
    (action) =>
      action.kind === kind && wanted.every(([name, it]) => String(action[name]) === String(it)),
  );
}

/**
 * A lesson takes only the moves of its script.
 * @param {Table} table
 * @param {{move: string}[]} moves
 */
export function allows(table, moves) {
  const isInScript = moves.every(({ move }, n) => move === table.example?.[n]?.move);
  return modeOf(table) === "choosing" && (table.kind !== "lesson" || isInScript);
}

/** @param {Table} table */
export const isHalfDone = ({ pending, board }) => Boolean(pending ?? board.chosen);

/** @param {Table} table */
export const hasUndo = (table) => isHalfDone(table) || isYours(table, table.position.take_back);

/** @param {Table} table */
export const canUndo = (table) => isAtRest(table) && hasUndo(table);

/**
 * @template {Table} T
 * @param {T} table
 * @param {Partial<Table>} fields
 * @returns {T}
 */
export const withFields = (table, fields) => ({ ...table, ...fields });

/**
 * @template {Table} T
 * @param {T} table
 * @param {Partial<T["board"]>} fields
 * @returns {T}
 */
export const withBoard = (table, fields) => ({ ...table, board: { ...table.board, ...fields } });

/**
 * @template {Table} T
 * @param {T} table
 * @param {Partial<T["view"]>} fields
 * @returns {T}
 */
export const withView = (table, fields) => ({ ...table, view: { ...table.view, ...fields } });

/**
 * @template Item
 * @param {Item[]} list
 * @param {number} index
 * @param {Item} item
 */
export const withItem = (list, index, item) => list.map((it, n) => (n === index ? item : it));

/**
 * @param {Table} table
 * @param {Action} action
 */
export const choose = (table, action) =>
  allows(table, [action]) ? withFields(table, { pending: action }) : table;

/**
 * @param {Table} table
 * @param {{move: string}[]} moves All that one tap makes.
 */
export function play(table, moves) {
  if (!allows(table, moves)) return table;
  const from = table.position.moves;
  const earlier = table.taps.filter((it) => it.from < from);
  return withFields(table, {
    outbox: moves.map(({ move }) => ({ move })),
    taps: [
      ...earlier.map((it) => ({ ...it, to: Math.min(it.to, from) })),
      { from, to: from + moves.length },
    ],
  });
}

/**
 * Ask to undo the last tap's moves. Not all that it sent need have arrived.
 * @param {Table} table
 */
export function takeBack(table) {
  const { moves, take_back: seat } = table.position;
  if (!isAtRest(table) || !isYours(table, seat)) return table;
  const tap = table.taps.find(({ from, to }) => from < moves && moves <= to);
  return withFields(table, { outbox: Array(tap ? moves - tap.from : 1).fill({}) });
}

/**
 * The first of the outbox has been stored.
 * @param {Table} table
 * @param {Position} after
 */
export function answered(table, after) {
  const [{ move }, ...rest] = table.outbox;
  const outbox = !move && after.take_back === null ? [] : rest;
  return withFields(table, { outbox, latest: Math.max(table.latest ?? 0, after.seq) });
}

/**
 * The owner's key could play every seat, but must not take a guest's turn by accident.
 * @param {You} you
 */
const atThisDevice = (you) => ({ ...you, seats: you.seats.filter((it) => you.here.includes(it)) });

/**
 * The socket has opened, for the first time or again.
 * @param {Table} table
 * @param {{latest: number, you: You}} message
 */
export function connected(table, { latest, you }) {
  const next = withFields(table, { latest, you: atThisDevice(you), outage: null });
  return isFarBehind(next) ? skip(next, latest) : next;
}

/**
 * @param {Table} table
 * @param {Entry} entry
 * @param {boolean} [isHidden] Whether the tab is.
 */
export function received(table, entry, isHidden = false) {
  const { seq } = entry.table;
  const next = withFields(table, {
    you: entry.you ? atThisDevice(entry.you) : table.you,
    latest: Math.max(table.latest ?? 0, seq),
    inbox: [...table.inbox, entry],
  });
  const isUnheeded = isHidden || !next.you.seats.length;
  return entry.kind === "finish" || (isUnheeded && isFarBehind(next)) ? skip(next, seq) : next;
}

/**
 * @param {Table} table
 * @param {number} seq
 */
export const skip = (table, seq) => withFields(table, { skipTo: seq });

/**
 * A table of bots is always far ahead, and is there to be watched.
 * @param {Table} table
 */
function isFarBehind({ latest, position }) {
  return (latest ?? 0) - position.seq > LONGEST_CATCH_UP && position.seats.some(({ bot }) => !bot);
}

/**
 * The first of the inbox has been shown.
 * @param {Table} table
 */
export function acted(table) {
  const [{ kind, seat }, ...inbox] = table.inbox;
  const seatChanges = table.seatChanges.map((it, n) => it + Number(kind === "seat" && n === seat));
  return withFields(table, { inbox, seatChanges, tookBack: kind === "take_back" ? seat : null });
}
