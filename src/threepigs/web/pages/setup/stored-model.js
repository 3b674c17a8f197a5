/** A set-up to and from what is stored: in the browser, and with each child's own pig. */

import { playerRange } from "../../client/games.js";
import {
  broughtBy,
  FIRST_PLAYERS,
  PERSON,
  peopleOf,
  ROBOT,
  recolour,
  suggestRobot,
} from "./players-model.js";

/** @import { Game } from "../../client/games.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { Setup } from "./model.js" */
/** @import { Player } from "./players-model.js" */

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
  const { options, settings } = recall(`rules.${game.name}`, {
    options: {},
    settings: { count_yourself: false },
  });
  const hints = recall("hints", true);

  /** @type {(player: Player) => Player[]} Nobody, if their pig has been deleted. */
  function upToDate(player) {
    const pig = pigs.find(({ id }) => id === player.own);
    if (player.own) return pig ? [{ ...player, ...broughtBy(pig) }] : [];
    // Earlier versions stored only a switch for hints that were off or for one person, and for counting.
    const unaided = !hints || (peopleOf(stored).length > 1 && player.unaided);
    const counting = player.counting ?? (settings?.count_yourself ? 1 : undefined);
    return [{ ...player, unaided, counting, open: allowsGuests && player.open }];
  }

  const invited = stored.filter(({ leftOutOf }) => leftOutOf !== game.name);
  const players = invited.flatMap(upToDate);
  if (peopleOf(invited).length && !peopleOf(players).length) players.unshift(PERSON);
  while (players.length < low) players.push(ROBOT);
  const seats = players.slice(0, high).map(({ leftOutOf, ...player }) => player);
  const waiting = stored.filter((it) => !invited.includes(it)).flatMap(upToDate);
  return {
    game,
    pigs,
    seats: suggestRobot(recolour(seats, pigs), pigs, game),
    leftOut: [...players.slice(high), ...waiting],
    length: recall(`length.${game.name}`, "usual"),
    options,
  };
}

/**
 * What the browser is to remember, by name. Someone left out keeps their colour if it is free.
 * @param {Setup} setup
 */
export function toRemember({ game, seats, leftOut, length, options }) {
  const playing = seats.map(({ starts, ...player }) => player);
  const waiting = leftOut.map((player) => ({ ...player, leftOutOf: game.name }));
  const everyone = recolour([...playing, ...waiting], []);
  const people = peopleOf(everyone);
  return {
    seats: everyone,
    hints: !people.length || people.some(({ unaided }) => !unaided),
    [`length.${game.name}`]: length,
    [`rules.${game.name}`]: { options },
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
