/** The options of a short, usual and long game, each with its median number of turns. */

const SHORT = { action_points: 7 };
const LONG = { action_points: 4 };

/** @type {import("../../pages/setup/length.js").Lengths} */
export const lengths = {
  seconds: { person: 9.3, robot: 3.5 },
  byPlayers: {
    2: { short: [SHORT, 8], usual: [{}, 14], long: [LONG, 19] },
    3: { short: [SHORT, 11], usual: [{}, 15], long: [LONG, 20] },
  },
};
