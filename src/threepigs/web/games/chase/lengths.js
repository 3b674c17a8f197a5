/** The options of a short, usual and long game, each with its median number of turns. */

const SHORT = { action_points: 7 };
const LONG = { action_points: 4 };

/** @type {import("../../pages/length.js").Lengths} */
export const lengths = {
  seconds: { person: 5, robot: 5 },
  byPlayers: {
    2: { short: [SHORT, 20], usual: [{}, 20], long: [LONG, 20] },
    3: { short: [SHORT, 20], usual: [{}, 20], long: [LONG, 20] },
  },
};
