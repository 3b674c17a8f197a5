/**
 * The options of a short, usual and long game, and its median turns without and with `gentle`.
 * Beginners often finish no house in a short game, so everyone is given one.
 */

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 17.1, robot: 5.9 },
  byPlayers: {
    2: {
      short: [{ empty_stacks: 1, head_start: 1 }, 11, 11],
      usual: [{}, 15, 15],
      long: [{ empty_stacks: 4 }, 23, 23],
    },
    3: {
      short: [{ empty_stacks: 1, head_start: 1 }, 10, 10],
      usual: [{}, 19, 20],
      long: [{ empty_stacks: 5 }, 28, 28],
    },
    4: {
      short: [{ empty_stacks: 2, head_start: 1 }, 15, 15],
      usual: [{}, 24, 24],
      long: [{ empty_stacks: 6 }, 33, 34],
    },
    5: {
      short: [{ empty_stacks: 2, head_start: 1 }, 15, 15],
      usual: [{}, 28, 28],
      long: [{ empty_stacks: 6 }, 33, 33],
    },
  },
};
