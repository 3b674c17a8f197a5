/** Sitting a child's own pig down among the players, with all that it remembers. */

import { nearestRobot, rungOf } from "../../base/ladder.js";
import { askOfPigs, favour } from "../../pigs/pigs.js";
import { freePig } from "./usual-players.js";

/** @import { Game } from "../../client/games.js" */
/** @import { Player } from "./usual-players.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */

/**
 * It has its own colour, unless another child's pig sat down in that first.
 * @param {Player[]} seats
 * @param {Player} seat One of them.
 * @param {OwnPig} pig
 */
function dress(seats, seat, pig) {
  const other = seats.find((it) => it !== seat && it.pig === pig.colour);
  if (!other?.own) {
    if (other) other.pig = seat.pig;
    seat.pig = pig.colour;
  }
  const { id: own, name, hat, counting, head_start: headStart } = pig;
  Object.assign(seat, { own, name, hat, counting, headStart, unaided: !pig.hints });
  Object.assign(seat, { bot: null, open: false });
}

/** @param {Player} seat */
function undress(seat) {
  const none = { own: undefined, hat: undefined, counting: undefined, unaided: undefined };
  Object.assign(seat, { ...none, name: null, headStart: 0 });
}

/**
 * It takes a nameless person's seat, or a new one, or at a full table the last that is no child's.
 * @param {Player[]} seats Changed in place.
 * @param {OwnPig} pig
 * @param {number} most
 */
export function sit(seats, pig, most) {
  const nameless = seats.find(({ own, name, bot, open }) => !(own || name || bot || open));
  if (!nameless && seats.length < most) {
    const seat = { name: null, bot: null, pig: freePig(seats) };
    seats.splice(seats.filter(({ own }) => own).length, 0, seat);
    return dress(seats, seat, pig);
  }
  const seat = nameless ?? seats.filter(({ own }) => !own).at(-1) ?? seats[seats.length - 1];
  dress(seats, seat, pig);
}

/**
 * @param {Player[]} seats Changed in place.
 * @param {OwnPig} pig
 */
export function stand(seats, pig) {
  const seat = seats.findIndex(({ own }) => own === pig.id);
  const hasCompany = seats.length > 2 && seats.some(({ bot }, n) => !bot && n !== seat);
  if (hasCompany) seats.splice(seat, 1);
  else undress(seats[seat]);
}

/**
 * Bring remembered seats up to date with their pigs, which may have been changed or deleted.
 * @param {Player[]} seats
 * @param {OwnPig[]} pigs
 */
export function refresh(seats, pigs) {
  for (const seat of seats.filter(({ own }) => own)) {
    const pig = pigs.find(({ id }) => id === seat.own);
    if (pig) dress(seats, seat, pig);
    else undress(seat);
  }
}

/**
 * The first robot becomes the gentlest that any of the seated pigs asks for, and none is cleverer.
 * @param {Game} game
 * @param {Player[]} seats
 * @param {OwnPig[]} pigs
 */
export function suggestRobot(game, seats, pigs) {
  const seated = pigs.filter(({ id }) => seats.some(({ own }) => own === id));
  const [suits] = seated.flatMap(({ robots }) => robots[game.name] ?? []).sort();
  for (const [n, seat] of seats.filter(({ bot }) => suits && rungOf(bot)).entries())
    if (n === 0 || rungOf(seat.bot) > rungOf(suits)) seat.bot = nearestRobot(game, suits);
}

/**
 * Each seated pig keeps what was chosen for it.
 * @param {Player[]} seats
 * @param {OwnPig[]} pigs
 * @param {(seat: Player) => boolean | undefined} hasHints Undefined if the game has none to offer.
 */
export async function keepChoices(seats, pigs, hasHints) {
  for (const seat of [...seats].reverse()) {
    const pig = pigs.find(({ id }) => id === seat.own);
    if (!pig) continue;
    favour(pig.id);
    const { headStart: head_start = 0, counting = 0 } = seat;
    const choices = { head_start, counting, hints: hasHints(seat) ?? pig.hints };
    if (Object.entries(choices).some(([name, it]) => Reflect.get(pig, name) !== it))
      await askOfPigs("PATCH", `/${pig.id}`, choices);
  }
}
