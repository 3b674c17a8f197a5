/** The robots that the pages offer: eight characters, or one in a game with no skill to speak of. */

/** @import { Game } from "../client/games.js" */

const RUNG = /^level(\d)$/;
/** Who takes the place of a bot that was remembered by its plain name. */
const ALIKE = { normal: "level6", expert: "level8" };

/** @param {string | null} bot */
export function rungOf(bot) {
  return Number(RUNG.exec(bot ?? "")?.[1] ?? 0);
}

/**
 * The weakest first, and then any that the server's owner has installed.
 * @param {Game} game
 */
export function robotsOf({ bots, cover, cooperative, default_bot }) {
  const ladder = bots.filter(rungOf).slice(0, cover.isAllLuck || cooperative ? 1 : undefined);
  const installed = bots.filter(
    (it) => !rungOf(it) && !["random", "easy"].includes(it) && !Object.hasOwn(ALIKE, it),
  );
  return [...(ladder.length ? ladder : [default_bot]), ...installed];
}

/**
 * @param {Game} game
 * @param {string} [wanted]
 */
export function nearestRobot(game, wanted = "") {
  const robots = robotsOf(game);
  return robots.find((it) => it === wanted || it === Reflect.get(ALIKE, wanted)) ?? robots[0];
}
