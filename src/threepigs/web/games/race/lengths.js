/** The options of a short, usual and long game, each with its median number of turns. */

const SHORT = { track: "MstbwstbGstb" };
const LONG = { track: "MstwbwstwbwstbGstwbwstwbwstb" };

/** @type {import("../../pages/setup/length.js").Lengths} */
export const lengths = {
  seconds: { person: 10.2, robot: 4 },
  byPlayers: {
    2: { short: [SHORT, 26], usual: [{}, 31], long: [LONG, 41] },
    3: { short: [SHORT, 36], usual: [{}, 41], long: [LONG, 60] },
    4: { short: [SHORT, 46], usual: [{}, 55], long: [LONG, 77] },
  },
};
