/** The finished house that a head start gives. */

/** @type {[material: string, windows: number][]} */
const HOUSES = [
  ["straw", 0],
  ["wood", 1],
  ["brick", 1],
  ["brick", 3],
];

/** @param {number} steps */
export function givenTiles(steps) {
  const [material, windows] = HOUSES[steps - 1];
  const parts = ["door", ...Array(windows).fill("window"), "roof"];
  return parts.map((part) => ({ material, part, pot: false }));
}

/**
 * The houses that a player built. The wolf takes a given house whole, so it is first or it is gone.
 * @param {import("./view.js").House[]} village
 * @param {number} [steps]
 */
export function selfBuilt(village, steps) {
  const given = steps ? givenTiles(steps) : [];
  const tiles = village[0]?.tiles ?? [];
  const isGiven =
    tiles.length === given.length &&
    tiles.every(
      (it, n) => it.material === given[n].material && it.part === given[n].part && !it.pot,
    );
  return village.slice(Number(isGiven));
}
