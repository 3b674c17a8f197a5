/** The options of a short, usual and long game, each with its median number of turns. */

/** @type {import("../../pages/setup/length.js").Lengths} */
export const lengths = {
  seconds: { person: 17.1, robot: 5.9 },
  byPlayers: {
    2: { short: [{ empty_stacks: 1 }, 11], usual: [{}, 15], long: [{ empty_stacks: 4 }, 23] },
    3: { short: [{ empty_stacks: 1 }, 10], usual: [{}, 19], long: [{ empty_stacks: 5 }, 28] },
    4: { short: [{ empty_stacks: 2 }, 15], usual: [{}, 24], long: [{ empty_stacks: 6 }, 33] },
    5: { short: [{ empty_stacks: 2 }, 15], usual: [{}, 28], long: [{ empty_stacks: 6 }, 33] },
  },
};
