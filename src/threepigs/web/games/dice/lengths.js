/** The options of a short, usual and long game, each with its median number of turns. */

/** @type {import("../../pages/length.js").Lengths} */
export const lengths = {
  seconds: { person: 5, robot: 5 },
  byPlayers: {
    2: { short: [{ empty_stacks: 1 }, 20], usual: [{}, 20], long: [{ empty_stacks: 4 }, 20] },
    3: { short: [{ empty_stacks: 1 }, 20], usual: [{}, 20], long: [{ empty_stacks: 5 }, 20] },
    4: { short: [{ empty_stacks: 2 }, 20], usual: [{}, 20], long: [{ empty_stacks: 6 }, 20] },
    5: { short: [{ empty_stacks: 2 }, 20], usual: [{}, 20], long: [{ empty_stacks: 6 }, 20] },
  },
};
