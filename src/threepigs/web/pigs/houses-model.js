/** What follows from a house's id and parts. */

/** @import { House } from "./pigs.js" */

/** How many choices there are of each thing that a child can change. */
export const CHOICES = { paint: 8, roof: 5, garden: 5, eaves: 3 };

/** @param {Pick<House, "id">} house A number that looks random, and never changes. */
export function mannerOf({ id }) {
  let hash = 0x811c9dc5;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 8;
}

/** @param {House} house What the child has chosen, and for the rest what it came with. */
export function houseLooks(house) {
  const manner = mannerOf(house) >>> 9;
  const [across, down] = [40 + ((manner >>> 3) % 21), 46 + ((manner >>> 8) % 9)];
  return {
    paint: manner % CHOICES.paint,
    roof: 0,
    garden: 0,
    eaves: 0,
    across,
    down,
    ...house.looks,
  };
}

/** @param {string} part Its material, by one name in every game. */
export function materialOf(part) {
  const [word] = part.split(" ");
  return { wood: "sticks", brick: "bricks" }[word] ?? word;
}

/** @param {House} house */
export const materialsOf = ({ parts }) => [...new Set(parts.map(materialOf))];
