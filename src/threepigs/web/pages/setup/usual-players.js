/** How other pages change who is remembered for the next game. */

import { PIG_COUNT } from "../../art/pigs.js";
import { recall, remember } from "../../base/storage.js";
import { FIRST_PLAYERS, sit } from "./players-model.js";

/** @import { Seat } from "../../base/protocol.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */

/** @param {Seat[]} seats Any remembered robot that has one of their pigs becomes theirs. */
export function rememberRobots(seats) {
  const players = recall("seats", /** @type {Seat[]} */ ([])).map((player) => ({
    ...player,
    bot: player.bot && (seats.find(({ pig }) => pig === player.pig)?.bot ?? player.bot),
  }));
  if (players.length) remember("seats", players);
}

/**
 * @param {OwnPig} pig
 * @param {OwnPig[]} others The rest of this device's.
 */
export function seatNewPig(pig, others) {
  remember("seats", sit(recall("seats", FIRST_PLAYERS), pig, [...others, pig], PIG_COUNT));
}
