/** Who played last time, remembered from one game to the next. */

import { playerRange } from "../app/games.js";
import { recall, remember } from "../app/storage.js";
import { hasServer } from "../app/urls.js";
import { times } from "../art/drawing.js";
import { PIG_COUNT } from "../art/pigs.js";

/** @import { GameInfo, Seat } from "../app/protocol.js" */

/** @typedef {Seat & {leftOutOf?: string}} Player `leftOutOf` is a game that had no room for them. */

/**
 * The first pig that nobody has.
 * @param {Seat[]} seats
 */
export function freePig(seats) {
  return times(PIG_COUNT, (pig) => seats.some((seat) => seat.pig === pig)).indexOf(false);
}

/**
 * Whoever played last time, as far as this game has room; at first, one person and a gentle bot.
 * @param {GameInfo} game
 * @returns {{seats: Seat[], leftOut: Seat[]}}
 */
export function usualPlayers(game) {
  /** @type {Player[]} */
  const players = recall("seats", [
    { name: null, bot: null, pig: 0 },
    { name: null, bot: game.default_bot, pig: 1 },
  ]);
  const playing = players
    .filter(({ leftOutOf }) => leftOutOf !== game.name)
    .slice(0, playerRange(game).high);
  return {
    seats: playing.map((player) => ({
      ...player,
      bot: player.bot && (game.bots.includes(player.bot) ? player.bot : game.default_bot),
      open: hasServer && player.open,
      leftOutOf: undefined,
    })),
    leftOut: players.filter((player) => !playing.includes(player)),
  };
}

/**
 * Someone left out keeps their pig, unless a player has taken it meanwhile.
 * @param {GameInfo} game
 * @param {Seat[]} seats
 * @param {Seat[]} leftOut
 */
export function rememberPlayers(game, seats, leftOut) {
  const waiting = leftOut.map((player) => ({ ...player, leftOutOf: game.name }));
  const everyone = [...seats, ...waiting];
  for (const player of waiting) {
    if (seats.some(({ pig }) => pig === player.pig)) player.pig = freePig(everyone);
  }
  remember("seats", everyone);
}
