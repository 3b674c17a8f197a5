/** A set-up to and from what is stored: in the browser, and with each child's own pig. */

import { playerRange } from "../../client/games.js";
import {
  broughtBy,
  FIRST_PLAYERS,
  isStock,
  PERSON,
  peopleOf,
  ROBOT,
  recolour,
  sit,
  suggestRobot,
} from "./players-model.js";
import { LENGTHS } from "./rules-model.js";

/** @import { Game } from "../../client/games.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { Setup } from "./model.js" */
/** @import { Player } from "./players-model.js" */

const COLOURS = 5;

/**
 * Whoever played last time, as far as this game has room, and its rules as they were left.
 * @param {Game} game
 * @param {OwnPig[]} pigs
 * @param {<T>(name: string, otherwise: T) => T} recall
 * @param {boolean} allowsGuests
 * @returns {Setup}
 */
export function restore(game, pigs, recall, allowsGuests) {
  const { low, high } = playerRange(game);
  const stored = recall("seats", FIRST_PLAYERS);
  // Earlier versions stored the length apart, and a usual one whether or not it was chosen.
  const apart = recall(`length.${game.name}`, /** @type {string} */ (""));
  const earlierLength = LENGTHS.find((it) => it !== "usual" && it === apart) ?? null;
  const { options, length } = recall(`rules.${game.name}`, {
    options: {},
    length: /** @type {Setup["length"] | undefined} */ (undefined),
  });
  const hints = recall("hints", true);

  /** @type {(player: Player) => Player[]} Nobody, if their pig has been deleted. */
  function upToDate(player) {
    const pig = pigs.find(({ id }) => id === player.own);
    if (player.own) return pig ? [{ ...player, ...broughtBy(pig) }] : [];
    // Earlier versions stored only a switch for hints that were off or for one person.
    const unaided = !hints || (peopleOf(stored).length > 1 && player.unaided);
    return [{ ...player, unaided, open: allowsGuests && player.open }];
  }

  // A team needs no robot, though it is kept for the other games.
  const invited = stored.filter(
    ({ bot, leftOutOf }) => leftOutOf !== game.name && !(bot && game.cooperative),
  );
  const players = invited.flatMap(upToDate);
  if ((peopleOf(invited).length || game.cooperative) && !peopleOf(players).length)
    players.unshift(PERSON);
  while (players.length < low) players.push(ROBOT);
  const fitted = players.slice(0, high).map(({ leftOutOf, ...player }) => player);
  // A child who has a pig must not find a stock one in its place.
  const favourite = pigs.find(({ id }) => id === recall("pig", "")) ?? pigs.at(-1);
  const isMissing = favourite && fitted.some(isStock) && !players.some(({ own }) => own);
  const seats = isMissing ? sit(fitted, favourite, pigs, high) : fitted;
  const waiting = stored.filter((it) => !invited.includes(it)).flatMap(upToDate);
  return {
    game,
    pigs,
    seats: suggestRobot(recolour(seats, pigs), pigs, game),
    leftOut: [...players.slice(high), ...waiting],
    length: length === undefined ? earlierLength : length,
    options,
  };
}

/**
 * One child and a robot, as after a lesson, with the rules that they would get at set-up.
 * @param {Game} game
 * @param {OwnPig[]} pigs
 * @param {<T>(name: string, otherwise: T) => T} recall
 */
export function alone(game, pigs, recall) {
  return restore(game, pigs, (name, it) => (name === "seats" ? it : recall(name, it)), false);
}

/**
 * What the browser is to remember, by name. Someone left out keeps their colour if it is free.
 * @param {Setup} setup
 */
export function toRemember({ game, seats, leftOut, length, options }) {
  const playing = seats.map(({ starts, ...player }) => player);
  const waiting = leftOut.map((player) => ({ ...player, leftOutOf: game.name }));
  const everyone = recolour([...playing, ...waiting].slice(0, COLOURS), []);
  const people = peopleOf(everyone);
  return {
    seats: everyone,
    hints: !people.length || people.some(({ unaided }) => !unaided),
    [`rules.${game.name}`]: { options, length },
  };
}

/**
 * What each seated pig is to keep: whatever was changed at its own seat.
 * @param {Setup} setup
 */
export function pigChanges({ seats, pigs }) {
  return pigs.flatMap((pig) => {
    const seat = seats.find(({ own }) => own === pig.id);
    if (!seat) return [];
    const choices = { head_start: seat.headStart, counting: seat.counting, hints: !seat.unaided };
    const changed = Object.entries(choices).filter(([name, it]) => Reflect.get(pig, name) !== it);
    return changed.length ? [{ id: pig.id, changes: Object.fromEntries(changed) }] : [];
  });
}
