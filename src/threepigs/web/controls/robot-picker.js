/** The robots as pictures to choose among. */

import { times } from "../art/drawing.js";
import { icon, robotFor } from "../art/icons.js";
import { robotsOf, rungOf } from "../base/ladder.js";
import { html } from "../vendor/lit-html.js";
import { botLabel } from "../words/words.js";

/**
 * The more stars, the cleverer.
 * @param {import("../client/games.js").Game} game
 * @param {string | null} chosen
 * @param {(bot: string) => unknown} onPick
 */
export function robotPicker(game, chosen, onPick) {
  const robots = robotsOf(game);
  const stars = (/** @type {string} */ bot) => (game.cover.isAllLuck ? 0 : rungOf(bot));
  return html`<div class="robots">${robots.map(
    (bot) => html`<button type="button" data-bot=${bot} aria-pressed=${bot === chosen}
      aria-label=${botLabel(bot, stars(bot))} @click=${() => onPick(bot)}>${icon(robotFor(bot))}
      <span>${botLabel(bot)}</span><span class="stars">${times(stars(bot), () => icon("star"))}</span></button>`,
  )}</div>`;
}
