/** The options of a short, usual and long game, and its median turns without and with `gentle`. */

const SHORT = { track: "MstbwstbGstb" };
const LONG = { track: "MstwbwstwbwstbGstwbwstwbwstb" };

/** @type {import("../../pages/setup/rules-model.js").Lengths} */
export const lengths = {
  seconds: { person: 10.2, robot: 4 },
  byPlayers: {
    2: { short: [SHORT, 26, 23], usual: [{}, 31, 24], long: [LONG, 41, 27] },
    3: { short: [SHORT, 36, 32], usual: [{}, 41, 34], long: [LONG, 60, 38] },
    4: { short: [SHORT, 46, 41], usual: [{}, 55, 44], long: [LONG, 77, 50] },
  },
};
