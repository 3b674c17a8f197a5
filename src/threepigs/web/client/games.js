/** The games that the server offers, each with a folder of its name under `games/`. */

import { Refused } from "../base/refused.js";

/** @import { GameInfo, Option, Params } from "../base/protocol.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Words } from "../words/words.js" */
/** @import { IconName } from "../art/icons.js" */

/**
 * A game's `cover.js`: what the pages around the table need to know.
 * @typedef {object} Cover
 * @property {unknown} picture
 * @property {number} age From which it can be played. The games are offered in this order.
 * @property {unknown} [landmark] Its place on the first page, 200 by 150.
 * @property {number} [page] The page of the tale that it opens with, saying the message `opening`.
 * @property {import("../pages/setup/seat-picker.js").Scale} [counting]
 * @property {boolean} chooseStarter Whether the first seat is a privilege that the table hands out.
 * @property {(steps: number) => unknown} [headStart] What so many steps give, as a picture.
 * @property {(options: Params) => number} [mostHeadStart] If under some options more steps add nothing.
 * @property {boolean} [isAllLuck] If so, one robot is as good as another.
 * @property {import("../pages/setup/rules-model.js").Lengths} [lengths]
 * @property {Record<string, IconName>} flags A picture for each on-or-off option.
 * @property {Record<string, (value: any) => unknown>} rulePictures A picture for each house rule,
 *   and for each value of a choice.
 * @property {Record<string, TextRule>} textRules One for each option that is typed as text.
 * @property {Record<"board" | "throw", () => Promise<(line: string) => Page | Promise<Page>>>} [realTable]
 *   Its board editor, and its spinner and dice, whose styles are `real-table/styles.css`.
 * @property {() => Promise<() => Promise<Page>>} [paper] Its sheets to print, styled by `paper.css`.
 * @property {(parts: string[], manner: number) => import("../art/cottages.js").Building} house One
 *   that was finished in it, for a village. Each house has a `manner` of its own, to differ by.
 * @property {string[]} [freeParts] What a child may build with in a village, if `Game.building_on` allows.
 * @property {string[]} inShort What the rules page says first, each as `in_short.NAME`.
 * @property {(options: Params) => boolean} [hasChoices] If some options leave nothing to hint at.
 */

/**
 * @typedef {object} TextRule
 * @property {(words: Words) => string} limits
 * @property {(words: Words, text: string) => string | null} fault Why the server would refuse it.
 * @property {(words: Words, text: string) => unknown} preview
 */

/** @typedef {GameInfo & {cover: Cover}} Game */

/** @type {Game[]} */
export const games = [];

/** @param {string} name */
export function gameCalled(name) {
  const game = games.find((each) => each.name === name);
  if (!game) throw new Refused(404, { code: "no_game" });
  return game;
}

/**
 * @param {Game} game
 * @param {Params} options
 */
export function hasHints(game, options) {
  return game.coach && (game.cover.hasChoices?.(options) ?? true);
}

/** @param {GameInfo} game */
export function playerRange(game) {
  return /** @type {Option} */ (game.options.find((option) => option.name === "players"));
}
