/** Help for playing away from the screen: a board editor, a spinner and dice, and sheets to print. */

import { Refused } from "../base/refused.js";
import { loadStyles } from "../base/styles.js";
import { gameCalled } from "../client/games.js";
import { link } from "../controls/buttons.js";
import { Words } from "../words/words.js";

/** @import { Route } from "../shell/router.js" */

/**
 * @param {import("../client/games.js").Game} game
 * @returns {unknown[]} To those that it has.
 */
export function realTableLinks({ name, cover }) {
  const words = new Words(name);
  const paper = cover.paper ? [link("print", words.say("paper"), `/print/${name}`)] : [];
  if (!cover.realTable) return paper;
  return [
    ...paper,
    link("bulb", words.say("editor"), `/board/${name}`),
    link("spinner", words.say("throwing"), `/throw/${name}`),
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

/** @type {Route} */
export async function paper(name) {
  const { cover } = gameCalled(name);
  if (!cover.paper) throw new Refused(404, { code: "no_page" });
  return (await Promise.all([cover.paper(), loadStyles(`games/${name}/paper.css`)]))[0]();
}
