/** Help for someone who plays the boxed game: a board editor, and a spinner and dice. */

import { link } from "../app/buttons.js";
import { gameCalled } from "../app/games.js";
import { Refused } from "../app/refused.js";
import { loadStyles } from "../app/styles.js";
import { Words } from "../app/words.js";

/** @import { Route } from "../app/router.js" */

/**
 * @param {"board" | "throw"} page
 * @param {string} line A position.
 */
export const pathWith = (page, line) => `/${page}/${line.replaceAll(" ", "+")}`;

/**
 * @param {import("../app/games.js").Game} game
 * @returns {unknown[]} To its editor and to its spinner and dice, if it has them.
 */
export function realTableLinks({ name, cover }) {
  const words = new Words(name);
  if (!cover.realTable) return [];
  return [
    link("bulb", words.say("editor"), pathWith("board", name)),
    link("spinner", words.say("throwing"), pathWith("throw", name)),
  ];
}

/**
 * @param {"board" | "throw"} page
 * @returns {Route}
 */
export const realTable = (page) => async (address) => {
  const line = new URLSearchParams(`line=${address}`).get("line") ?? "";
  const { name, cover } = gameCalled(line.split(" ")[0].toLowerCase());
  if (!cover.realTable) throw new Refused(404, { code: "no_page" });
  const styled = loadStyles(`games/${name}/real-table/styles.css`);
  return (await Promise.all([cover.realTable[page](), styled]))[0](line);
};
