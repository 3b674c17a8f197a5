/** Fetching each game's parts, from the folder of its name. */

import { loadStyles } from "../base/styles.js";
import { request } from "../client/api.js";
import { games } from "../client/games.js";

/** @import { GameInfo } from "../base/protocol.js" */
/** @import { Board } from "../table/ui.js" */

export async function loadGames() {
  /** @type {GameInfo[]} */
  const offered = await request("GET", "/games");
  const covers = await Promise.all(offered.map(({ name }) => import(`./${name}/cover.js`)));
  games.push(...offered.map((game, n) => ({ ...game, cover: covers[n].cover })));
  games.sort((one, other) => one.cover.age - other.cover.age);
}

/**
 * @param {string} name
 * @returns {Promise<Board>}
 */
export async function loadBoard(name) {
  const styled = loadStyles(`games/${name}/board.css`);
  const [{ board }] = await Promise.all([import(`./${name}/board.js`), styled]);
  return board;
}
