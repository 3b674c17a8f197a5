/**
 * The options of a short, usual and long game, and its mean turns without and with `gentle`.
 * Beginners often finish no house in a short game, so everyone is given one.
 */

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 14.5, robot: 2.7 },
  byPlayers: {
    2: {
      short: [{ empty_stacks: 1, head_start: 1 }, 11, 11],
      usual: [{}, 15, 15],
      long: [{ empty_stacks: 4 }, 23, 23],
    },
    3: {
      short: [{ empty_stacks: 1, head_start: 1 }, 11, 11],
      usual: [{}, 20, 20],
      long: [{ empty_stacks: 5 }, 29, 29],
    },
    4: {
      short: [{ empty_stacks: 2, head_start: 1 }, 15, 15],
      usual: [{}, 24, 24],
      long: [{ empty_stacks: 6 }, 34, 34],
    },
    5: {
      short: [{ empty_stacks: 2, head_start: 1 }, 15, 15],
      usual: [{}, 29, 29],
      long: [{ empty_stacks: 6 }, 34, 34],
    },
  },
};
