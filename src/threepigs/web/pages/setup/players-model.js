/** A list of players: their colours, their robots, and the children's own pigs among them. */

import { nearestRobot, rungOf } from "../../base/ladder.js";
import { tidyName } from "../../base/names.js";

/** @import { Seat } from "../../base/protocol.js" */
/** @import { Game } from "../../client/games.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */

/**
 * A seat and what was chosen for it, as browsers store it. `pig` is its colour, `unaided` is
 * without hints, and `leftOutOf` is a game that had no room. `starts` is not stored.
 * @typedef {Seat & {headStart?: number, unaided?: boolean, leftOutOf?: string, starts?: boolean}} Player
 */

/** @type {Player} */
export const PERSON = { name: null, bot: null, pig: 0 };
/** @type {Player} */
export const ROBOT = { name: null, bot: "level1", pig: 1 };
/** Who plays on a device that remembers nobody. */
export const FIRST_PLAYERS = [PERSON, ROBOT];

/** @param {Player} player Whether it is a person at this device who has no name and no pig of their own. */
export const isStock = ({ name, bot, open, own }) => !(tidyName(name) || bot || open || own);

/** @param {Player[]} players */
export const peopleOf = (players) => players.filter(({ bot }) => !bot);

/** @param {(number | undefined)[]} taken */
export function freeColour(taken) {
  let colour = 0;
  while (taken.includes(colour)) colour++;
  return colour;
}

/**
 * Give each player a different colour. An own pig has its own, unless another of that colour
 * already wears it. The rest keep theirs where they can.
 * @param {Player[]} players
 * @param {OwnPig[]} pigs
 * @returns {Player[]}
 */
export function recolour(players, pigs) {
  /** @type {number[]} By seat. */
  const worn = [];
  const ownColour = (/** @type {Player} */ { own }) => pigs.find(({ id }) => id === own)?.colour;
  /** @type {((player: Player) => number | undefined)[]} The strongest first. */
  const claims = [
    (player) => (player.pig === ownColour(player) ? player.pig : undefined),
    ownColour,
    (player) => player.pig,
    () => freeColour(worn),
  ];
  for (const claim of claims)
    for (const [seat, player] of players.entries()) {
      const colour = claim(player);
      if (colour !== undefined && !worn.includes(colour)) worn[seat] ??= colour;
    }
  return players.map((player, seat) => ({ ...player, pig: worn[seat] }));
}

/**
 * What an own pig brings to its seat.
 * @param {OwnPig} pig
 */
export function broughtBy({ id, name, hat, counting, head_start, hints }) {
  return { own: id, name, bot: null, hat, counting, headStart: head_start, unaided: !hints };
}

/**
 * It takes a nameless person's seat, or a new one, or at a full table the last that is no child's.
 * @param {Player[]} players
 * @param {OwnPig} pig
 * @param {OwnPig[]} pigs All of this device's.
 * @param {number} most
 */
export function sit(players, pig, pigs, most) {
  const others = players.filter(({ own }) => !own);
  const nameless = others.find(isStock);
  const replaced = nameless ?? (players.length < most ? null : (others.at(-1) ?? players.at(-1)));
  const place = replaced ? players.indexOf(replaced) : players.length - others.length;
  const colour = replaced?.pig ?? freeColour(players.map((it) => it.pig));
  const seated = [...players];
  seated.splice(place, replaced ? 1 : 0, { ...broughtBy(pig), pig: colour });
  return recolour(seated, pigs);
}

/**
 * The first robot becomes the gentlest that any of the seated pigs asks for, and none is cleverer.
 * @param {Player[]} players
 * @param {OwnPig[]} pigs
 * @param {Game} game
 */
export function suggestRobot(players, pigs, game) {
  const seated = pigs.filter(({ id }) => players.some(({ own }) => own === id));
  const [suits] = seated.flatMap(({ robots }) => robots[game.name] ?? []).sort();
  const rung = (/** @type {Player} */ { bot }) => (bot ? rungOf(nearestRobot(game, bot)) : 0);
  return players.map((player) =>
    suits && (player === players.find(rung) || rung(player) > rungOf(suits))
      ? { ...player, bot: nearestRobot(game, suits) }
      : player,
  );
}
