/** Who is at the table, and on which devices. */

import { hasOpenSeats } from "./model.js";

/** @import { Table } from "./model.js" */

/** @typedef {"open" | "bot" | "lent" | "lent.back" | "here" | "connected" | "away"} SeatStatus */

/** @type {SeatStatus[]} */
const MISSING = ["away", "lent"];

/**
 * Whether a seat is a person's, or is open for one. A bot that stands in has only borrowed it.
 * @param {import("../base/protocol.js").Seat} seat
 */
export const isForPerson = ({ bot, lent }) => !bot || Boolean(lent);

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {SeatStatus}
 */
export function statusOf({ position, you, present }, seat) {
  const { open, bot, lent } = position.seats[seat];
  const isPresent = present?.includes(seat) ?? true;
  if (open) return "open";
  if (lent) return isPresent ? "lent.back" : "lent";
  if (bot) return "bot";
  if (!present || you.here.includes(seat)) return "here";
  return isPresent ? "connected" : "away";
}

/**
 * Whether a person's seat lacks its own device at the table.
 * @param {Table} table
 * @param {number} seat
 */
export const isUnattended = (table, seat) =>
  MISSING.includes(statusOf(table, seat)) || table.minded.includes(seat);

/**
 * Whether to ask this device's visitor to sit down.
 * @param {Table} table
 */
export function mayJoin({ position, you, present, justWatching }) {
  return (
    present !== null && hasOpenSeats(position) && !you.here.length && !you.host && !justWatching
  );
}

/**
 * Whether any other device has a part in the game.
 * @param {Table} table
 */
export function isShared({ position, you, present, watchers }) {
  const elsewhere = position.seats.some((it, seat) => isForPerson(it) && !you.here.includes(seat));
  return present !== null && (elsewhere || watchers > 0);
}

/**
 * Whose devices have gone or come back.
 * @param {Table} before
 * @param {Table} after
 */
export function comingsAndGoings(before, after) {
  return [...after.position.seats.keys()].flatMap((seat) => {
    const [was, is] = [statusOf(before, seat), statusOf(after, seat)];
    if (was !== is && is === "away") return [{ code: "event.away", seat }];
    return was !== is && MISSING.includes(was) ? [{ code: "event.back", seat }] : [];
  });
}
