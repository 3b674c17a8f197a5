/** The options of a short, usual and long game, and its median turns without and with `gentle`. */

// Points would change what the gifts are worth.
const [SHORT, USUAL, LONG] = [3, 4, 5].map((walls) => ({ walls, fitted: true }));

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 9.3, robot: 3.5 },
  byPlayers: {
    2: { short: [SHORT, 8, 7], usual: [USUAL, 14, 10], long: [LONG, 19, 13] },
    3: { short: [SHORT, 11, 10], usual: [USUAL, 15, 14], long: [LONG, 20, 18] },
  },
};
