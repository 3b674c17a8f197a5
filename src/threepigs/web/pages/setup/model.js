/** What has been chosen at set-up, and the table that follows from it. */

import { nearestRobot } from "../../base/ladder.js";
import { tidyName } from "../../base/names.js";
import { hasHints, playerRange } from "../../client/games.js";
import {
  freeColour,
  PERSON,
  peopleOf,
  ROBOT,
  recolour,
  sit,
  suggestRobot,
} from "./players-model.js";
import { headStartGiven, lengthsOf, optionsOf, setOption, usualValue } from "./rules-model.js";

/** @import { Params, Seat } from "../../base/protocol.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { Player } from "./players-model.js" */

/**
 * @typedef {object} Setup
 * @property {import("../../client/games.js").Game} game
 * @property {OwnPig[]} pigs This device's.
 * @property {Player[]} seats
 * @property {Player[]} leftOut Those for whom this game has no room.
 * @property {import("./rules-model.js").Length | null} length
 * @property {Params} options Only those that were changed.
 */
/** @typedef {Pick<Seat, "bot" | "open">} Kind */
/** @typedef {ReturnType<typeof tableOf>} Table */

/**
 * All that the page shows, and the `body` that it sends. Lists go by the seats as they are shown,
 * and the body's begin with whoever starts.
 * @param {Setup} setup
 */
export function tableOf(setup) {
  const { game, seats: players } = setup;
  const options = optionsOf(setup);
  /** @type {Seat[]} A typed name is kept in case a person comes back, but nobody else goes by it. */
  const seats = players.map(({ name, bot, open, pig, own, hat, counting }) => ({
    name: bot || open ? null : tidyName(name),
    bot: bot && nearestRobot(game, bot),
    counting: bot ? undefined : (counting ?? 1),
    open,
    pig,
    own,
    hat,
  }));
  const headStarts = players.map(({ headStart = 0 }) => headStartGiven(game, options, headStart));
  const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
  const aided = people.filter((seat) => !players[seat].unaided);
  const offersHints = people.length > 0 && hasHints(game, { ...options, players: seats.length });
  const hints = offersHints ? { people, aided, isForAll: aided.length === people.length } : null;
  const starter = Math.max(0, players.map(({ starts }) => starts).indexOf(true));
  const order = seats.map((_, n) => (starter + n) % seats.length);
  const lengths = lengthsOf(setup);
  const forAll = lengths.find(({ isChosen }) => isChosen)?.forAll ?? 0;
  const head_start = Object.fromEntries(
    order.map((seat, n) => [n + 1, headStartGiven(game, options, headStarts[seat] + forAll)]),
  );
  const body = {
    game: game.name,
    options: game.cover.headStart ? { ...options, head_start } : options,
    settings: hints && !hints.isForAll ? { hints: aided.map((it) => order.indexOf(it)) } : {},
    seats: order.map((seat) => seats[seat]),
  };
  return { seats, starter, headStarts, hints, options, lengths, forAll, body };
}

/** @type {(setup: Setup, fields: (player: Player, seat: number) => Partial<Player> | false) => Setup} */
const changeEach = (setup, fields) => ({
  ...setup,
  seats: setup.seats.map((player, seat) => ({ ...player, ...fields(player, seat) })),
});

/** @type {(setup: Setup, seat: number, fields: Pick<Partial<Player>, "name" | "headStart" | "counting">) => Setup} */
export const changeSeat = (setup, seat, fields) =>
  changeEach(setup, (_, n) => n === seat && fields);

/** @type {(setup: Setup, seat: number) => Setup} */
export const chooseStarter = (setup, seat) => changeEach(setup, (_, n) => ({ starts: n === seat }));

/**
 * Whoever had the colour gets this seat's old one. An own pig keeps what it wears.
 * @type {(setup: Setup, seat: number, colour: number) => Setup}
 */
export function chooseColour(setup, seat, colour) {
  if (setup.seats.some(({ own, pig }) => own && pig === colour)) return setup;
  return changeEach(setup, ({ pig }, n) =>
    n === seat ? { pig: colour } : pig === colour && { pig: setup.seats[seat].pig },
  );
}

/**
 * A newcomer leaves the switch for hints as it is.
 * @param {Setup} setup
 */
function newcomersHints({ seats }) {
  const people = peopleOf(seats);
  return { unaided: people.length > 0 && people.every(({ unaided }) => unaided) };
}

/** @type {(setup: Setup, seat: number, kind: Kind) => Setup} */
export function chooseKind(setup, seat, { bot, open }) {
  const before = setup.seats[seat].bot;
  if (bot && setup.game.cooperative) return setup;
  // A game with only one robot must not forget which of the others a child had reached.
  if (before && nearestRobot(setup.game, before) === bot) return setup;
  const fields = { bot, open, ...(before && newcomersHints(setup)) };
  return changeEach(setup, (_, n) => n === seat && fields);
}

/** @type {(setup: Setup, kind: Kind) => Setup} */
export function addSeat(setup, kind) {
  const { game, seats } = setup;
  if (seats.length >= playerRange(game).high || (kind.bot && game.cooperative)) return setup;
  const pig = freeColour(seats.map((it) => it.pig));
  return { ...setup, seats: [...seats, { name: null, pig, ...kind, ...newcomersHints(setup) }] };
}

/** @type {(setup: Setup, seat: number) => Setup} */
export function removeSeat(setup, seat) {
  if (setup.seats.length <= playerRange(setup.game).low) return setup;
  const seats = setup.seats.filter((_, n) => n !== seat);
  return { ...setup, seats: recolour(seats, setup.pigs) };
}

/**
 * A pig that stands up takes its seat with it, unless the table cannot do without.
 * @type {(setup: Setup, pig: OwnPig) => Setup}
 */
export function sitOrStand(setup, pig) {
  const { game, pigs, seats: before } = setup;
  const { low, high } = playerRange(game);
  const rest = before.filter(({ own }) => own !== pig.id);
  const vacated = before.map((it) =>
    rest.includes(it) ? it : { ...PERSON, pig: it.pig, ...newcomersHints(setup) },
  );
  const seats =
    rest.length === before.length
      ? sit(before, pig, pigs, high)
      : recolour(rest.length >= low && peopleOf(rest).length ? rest : vacated, pigs);
  const leftOut = setup.leftOut.filter(({ own }) => own !== pig.id);
  return { ...setup, leftOut, seats: suggestRobot(seats, pigs, game) };
}

/**
 * Whether a child may take this seat away. Someone must be left to play, and on a device that has
 * pigs of its own, one of those.
 * @type {(setup: Setup, seat: number) => boolean}
 */
export function mayLeave({ game, seats }, seat) {
  const rest = seats.filter((_, n) => n !== seat);
  const isLast = seats[seat].own ? !rest.some(({ own }) => own) : !peopleOf(rest).length;
  // A robot takes the place of a second person.
  return !isLast && (rest.length >= playerRange(game).low || !seats[seat].bot);
}

/** @type {(setup: Setup, seat: number) => Setup} */
export function leave(setup, seat) {
  if (!mayLeave(setup, seat)) return setup;
  const { game, pigs } = setup;
  const rest = setup.seats.filter((_, n) => n !== seat);
  const seats = rest.length < playerRange(game).low ? [...rest, ROBOT] : rest;
  return { ...setup, seats: suggestRobot(recolour(seats, pigs), pigs, game) };
}

/**
 * A child's tap on a face that is not in the game. At a full table, a robot makes room.
 * @type {(setup: Setup, who: OwnPig | "person" | "robot") => Setup}
 */
export function join(setup, who) {
  const { game, pigs, seats } = setup;
  if (typeof who === "object")
    return seats.some(({ own }) => own === who.id) ? setup : sitOrStand(setup, who);
  if (who === "robot") {
    const added = addSeat(setup, { bot: nearestRobot(game) });
    return { ...added, seats: suggestRobot(added.seats, pigs, game) };
  }
  const robot = seats.length < playerRange(game).high ? -1 : seats.findIndex(({ bot }) => bot);
  return robot < 0 ? addSeat(setup, { bot: null }) : chooseKind(setup, robot, { bot: null });
}

/** @type {(setup: Setup, on: boolean) => Setup} For everyone. */
export const switchHints = (setup, on) => changeEach(setup, () => ({ unaided: !on }));

/**
 * A tap picks a player out from everyone. Further taps add others, or take them off again.
 * @type {(setup: Setup, seat: number) => Setup}
 */
export function pickForHints(setup, seat) {
  if (peopleOf(setup.seats).every(({ unaided }) => !unaided))
    return changeEach(setup, (_, n) => ({ unaided: n !== seat }));
  const next = changeEach(setup, ({ unaided }, n) => n === seat && { unaided: !unaided });
  return peopleOf(next.seats).every(({ unaided }) => unaided) ? switchHints(setup, true) : next;
}

/**
 * A rules file's game, whatever was remembered and whatever would suit the youngest pig.
 * @type {(setup: Setup, rules: Params) => Setup}
 */
export function withRules(setup, { players = setup.seats.length, head_start = {}, ...given }) {
  const { game } = setup;
  const count = Math.max(players, ...Object.keys(head_start).map(Number));
  let next = {
    ...setup,
    seats: setup.seats.slice(0, count),
    length: /** @type {const} */ ("usual"),
    options: {},
  };
  while (next.seats.length < count)
    next = {
      ...next,
      seats: addSeat(next, { bot: game.cooperative ? null : nearestRobot(game) }).seats,
    };
  const wanted = (/** @type {import("../../base/protocol.js").Option} */ it) =>
    given[it.name] ?? usualValue(it, count);
  // In the game's own order, since a later rule may follow an earlier one.
  const offered = game.options.filter(({ name }) => name in optionsOf(next));
  const ruled = offered.reduce((it, option) => setOption(it, option.name, wanted(option)), next);
  return changeEach(ruled, (_, seat) => ({ headStart: head_start[seat + 1] ?? 0 }));
}
