/** The way to a game's review. */

import { link } from "../app/buttons.js";
import { gameCalled } from "../app/games.js";
import { t } from "../app/words.js";
import { nothing } from "../vendor/lit-html.js";

/**
 * @param {{id: string, game: string, over: boolean}} table
 * @param {string} [classes]
 */
export function reviewLink({ id, game, over }, classes) {
  if (!over || !gameCalled(game).coach) return nothing;
  return link("graph", t("review"), `/review/${id}`, classes);
}
