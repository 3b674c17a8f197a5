/** A visit to a village: where the child is, and the houses as they are shown. */

import { CHOICES, houseLooks, materialOf } from "../../pigs/houses-model.js";

/** @import { House } from "../../pigs/pigs.js" */

/** @typedef {"bed" | "bath" | "table"} Furniture */
/** @typedef {{at: Furniture, beat: number} | null} Doing */
/** @typedef {"away" | "sneaking" | "inhaling" | "blowing" | "tired"} Wolf */
/**
 * @typedef {object} Village
 * @property {House[]} houses
 * @property {"land" | "moving" | "garden" | "room"} mode
 * @property {House | null} chosen The house that the mode is about. A new one has no parts.
 * @property {string[]} arriving The ids of houses that the child has not seen here yet.
 * @property {Wolf} wolf
 * @property {Doing[]} doing What each pig in the room is up to.
 * @property {number} active Which of them goes where the child taps.
 * @property {boolean} isNight
 */

/** How many things a pig does at each piece of furniture. */
export const BEATS = 3;
const MOST_ARRIVING = 8;

/**
 * @param {House[]} houses In the order that they came.
 * @param {number} seen How many it had at the last visit.
 * @returns {Village}
 */
export function opened(houses, seen) {
  const arriving = houses
    .slice(seen)
    .slice(-MOST_ARRIVING)
    .map(({ id }) => id);
  return { ...outside({ houses }), arriving };
}

/** @type {(village: Pick<Village, "houses">) => Village} */
export const outside = ({ houses }) => ({
  ...{ houses, mode: "land", chosen: null, arriving: [] },
  ...{ wolf: "away", doing: [null, null], active: 0, isNight: false },
});

/** @type {(village: Village, mode: Village["mode"], chosen?: House | null) => Village} */
export const visit = (village, mode, chosen = village.chosen) => ({
  ...outside(village),
  mode,
  chosen,
});

/** @type {(village: Village, houses: House[]) => Village} If the chosen house has gone, so does its scene. */
export function withHouses(village, houses) {
  const { chosen } = village;
  const found = houses.find(({ id }) => id === chosen?.id);
  if (chosen?.parts.length && !found) return outside({ houses });
  return { ...village, houses, chosen: found ?? chosen };
}

/** @type {(village: Village, house: House) => Village} Any house on its plot takes its old one. */
export function withHouse(village, house) {
  const before = village.houses.find(({ id }) => id === house.id);
  if (!before) return withHouses(village, [...village.houses, house]);
  return withHouses(
    village,
    village.houses.map((it) => {
      if (it === before) return house;
      return it.plot === house.plot ? { ...it, plot: before.plot } : it;
    }),
  );
}

/** @type {(house: House, name: keyof typeof CHOICES) => Record<string, number>} */
export const nextLook = (house, name) => ({
  [name]: (houseLooks(house)[name] + 1) % CHOICES[name],
});

/** @param {House} house */
export const canStand = ({ parts }) => parts.every((it) => materialOf(it) === "bricks");

/** @param {Village} village Whether the wolf has blown anything down. It is never stored. */
export const isDown = ({ wolf }) => wolf === "blowing";

/** @type {(village: Village) => Village} He comes, breathes in, blows, and leaves it as it was. */
export function wolfOn(village) {
  const blown = village.chosen && canStand(village.chosen) ? "tired" : "blowing";
  /** @type {Record<Wolf, Wolf>} */
  const next = {
    away: "sneaking",
    sneaking: "inhaling",
    inhaling: blown,
    blowing: "away",
    tired: "away",
  };
  return { ...village, wolf: next[village.wolf] };
}

/** @type {(village: Village, at: Furniture) => Village} Whoever is there already does the next thing. */
export function use(village, at) {
  const there = village.doing.findIndex((it) => it?.at === at);
  const active = there < 0 ? village.active : there;
  const beat = ((village.doing[there]?.beat ?? -1) + 1) % BEATS;
  return {
    ...village,
    active,
    doing: village.doing.map((it, n) => (n === active ? { at, beat } : it)),
  };
}

/** @type {(village: Village, pig: number) => Village} */
export const pickUp = (village, pig) => ({
  ...village,
  active: pig,
  doing: village.doing.map((it, n) => (n === pig ? null : it)),
});

/** @type {(village: Village, at: Furniture) => Village} A pig that is put there takes another's place. */
export const makeRoom = (village, at) => ({
  ...village,
  doing: village.doing.map((it) => (it?.at === at ? null : it)),
});

/** @param {House} house Whether the child built it here. A game's houses have ids of another form. */
export const isHandmade = ({ id }) => !id.includes("-");
