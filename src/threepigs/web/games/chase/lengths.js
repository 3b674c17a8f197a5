/** The options of a short, usual and long game, and its median turns without and with `gentle`. */

// Points would change what the gifts are worth.
const SHORT = { walls: 3, fitted_huff: true };
const LONG = { walls: 5, straw: 12, fitted_huff: true };

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 9.3, robot: 3.5 },
  byPlayers: {
    2: { short: [SHORT, 8, 7], usual: [{}, 14, 10], long: [LONG, 19, 13] },
    3: { short: [SHORT, 11, 10], usual: [{}, 15, 14], long: [LONG, 20, 18] },
  },
};
