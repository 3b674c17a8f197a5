/** Who played last time, remembered from one game to the next. */

import { times } from "../../art/drawing.js";
import { PIG_COUNT } from "../../art/pigs.js";
import { nearestRobot, rungOf } from "../../base/ladder.js";
import { recall, remember } from "../../base/storage.js";
import { hasServer } from "../../base/urls.js";
import { playerRange } from "../../client/games.js";

/** @import { Seat } from "../../base/protocol.js" */

/**
 * With the choices that go with them, whoever starts. `leftOutOf` is a game that had no room.
 * @typedef {Seat & {headStart?: number, unaided?: boolean, leftOutOf?: string}} Player
 */

/** @returns {Player[]} One person and the gentlest robot. */
const firstPlayers = () => [
  { name: null, bot: null, pig: 0 },
  { name: null, bot: "level1", pig: 1 },
];

/**
 * The first pig that nobody has.
 * @param {Seat[]} seats
 */
export function freePig(seats) {
  return times(PIG_COUNT, (pig) => seats.some((seat) => seat.pig === pig)).indexOf(false);
}

/**
 * Whoever played last time, as far as this game has room.
 * @param {import("../../client/games.js").Game} game
 * @returns {{seats: Player[], leftOut: Player[]}}
 */
export function usualPlayers(game) {
  const players = recall("seats", firstPlayers());
  const playing = players
    .filter(({ leftOutOf }) => leftOutOf !== game.name)
    .slice(0, playerRange(game).high);
  return {
    seats: playing.map((player) => ({
      ...player,
      bot: player.bot && nearestRobot(game, player.bot),
      open: hasServer && player.open,
      leftOutOf: undefined,
    })),
    leftOut: players.filter((player) => !playing.includes(player)),
  };
}

/**
 * Someone left out keeps their pig, unless a player has taken it meanwhile.
 * @param {import("../../client/games.js").Game} game
 * @param {Seat[]} seats
 * @param {Seat[]} leftOut
 */
export function rememberPlayers(game, seats, leftOut) {
  const waiting = leftOut.map((player) => ({ ...player, leftOutOf: game.name }));
  // A game with only one robot must not forget which of the others a child had reached.
  const playing = seats.map((seat) => {
    const before = remembered().find(({ pig }) => pig === seat.pig)?.bot ?? null;
    const isStandingIn = game.cover.isAllLuck && rungOf(seat.bot) && rungOf(before);
    return isStandingIn ? { ...seat, bot: before } : seat;
  });
  const everyone = [...playing, ...waiting];
  for (const player of waiting) {
    if (seats.some(({ pig }) => pig === player.pig)) player.pig = freePig(everyone);
  }
  remember("seats", everyone);
}

/** @param {Seat[]} seats Any remembered robot that has one of their pigs becomes theirs. */
export function rememberRobots(seats) {
  const players = remembered().map((player) => ({
    ...player,
    bot: player.bot && (seats.find(({ pig }) => pig === player.pig)?.bot ?? player.bot),
  }));
  if (players.length) remember("seats", players);
}

/** @param {(players: Player[]) => void} change */
export function changeUsualPlayers(change) {
  const players = recall("seats", firstPlayers());
  change(players);
  remember("seats", players);
}

/** @returns {Player[]} */
function remembered() {
  return recall("seats", []);
}
