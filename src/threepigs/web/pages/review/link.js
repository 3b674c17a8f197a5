/** The way to a game's review. */

import { gameCalled } from "../../client/games.js";
import { link } from "../../controls/buttons.js";
import { nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/**
 * @param {{id: string, game: string, over: boolean}} table
 * @param {string} [classes]
 */
export function reviewLink({ id, game, over }, classes) {
  if (!over || !gameCalled(game).coach) return nothing;
  return link("graph", t("review"), `/review/${id}`, classes);
}
