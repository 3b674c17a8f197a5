/** How gentle and how long games are for the youngest child at the table. */

/** @import { Seat } from "../../base/protocol.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { Length } from "./rules-model.js" */

/** The last stands for any greater. The core has what each means for the pig itself. */
export const AGES = [3, 4, 5, 6, 7, 8];

/**
 * With no age, these are the published rules.
 * @param {number} [age]
 * @returns {{gentle: boolean, length: Length}}
 */
export const rulesForAge = (age = Infinity) => ({
  gentle: age <= 5,
  length: age <= 4 ? "short" : "usual",
});

/**
 * @param {Pick<Seat, "own">[]} seats
 * @param {OwnPig[]} pigs
 */
export function youngestAge(seats, pigs) {
  const ages = pigs.filter(({ id }) => seats.some(({ own }) => own === id)).map(({ age }) => age);
  return AGES.find((age) => ages.includes(age));
}
