/** The options of a short, usual and long game, and its mean turns without and with `gentle`. */

const SHORT = { track: "MstbwstbGstb" };
const LONG = { track: "MstwbwstwbwstbGstwbwstwbwstb" };

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 8.8, robot: 2.2 },
  byPlayers: {
    2: { short: [SHORT, 27, 24], usual: [{}, 32, 25], long: [LONG, 44, 29] },
    3: { short: [SHORT, 37, 33], usual: [{}, 45, 35], long: [LONG, 63, 39] },
    4: { short: [SHORT, 48, 42], usual: [{}, 58, 45], long: [LONG, 80, 50] },
  },
};
