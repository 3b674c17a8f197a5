/** The options of a short, usual and long game, and its mean turns without and with `gentle`. */

// Points would change what the gifts are worth.
const [SHORT, USUAL, LONG] = [3, 4, 5].map((walls) => ({ walls, fitted: true }));

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 6.8, robot: 2 },
  byPlayers: {
    2: { short: [SHORT, 11, 8], usual: [USUAL, 17, 11], long: [LONG, 18, 12] },
    3: { short: [SHORT, 14, 11], usual: [USUAL, 20, 14], long: [LONG, 22, 16] },
  },
};
