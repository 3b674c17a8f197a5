/** After a game, the offer of another against the next robot up or down. */

import { gameCalled } from "../app/games.js";
import { neighbourOf } from "../app/ladder.js";
import { t } from "../app/words.js";
import { icon, robotFor } from "../art/icons.js";
import { personal } from "../own/pigs.js";
import { html } from "../vendor/lit-html.js";
import { startGame } from "./start-game.js";
import { rememberRobots } from "./usual-players.js";

/**
 * It starts a new table, so it is only for players who are all at this device.
 * @param {import("../table/ui.js").TableUi} ui Of a game that is over.
 */
export function nextRobotButton({ position, presence, you }) {
  const { seats, winners, options, settings } = position;
  const [game, people] = [gameCalled(position.game), seats.filter((it) => !it.bot || it.lent)];
  if (!you.host || presence.isShared || !people.length) return null;
  const step = winners.some((seat) => people.includes(seats[seat])) ? 1 : -1;
  const next = seats.map((it) => (it.lent ? undefined : neighbourOf(game, it.bot, step)));
  const shown = next.find(Boolean);
  if (!shown) return null;
  const again = seats.map(({ name, pig, bot, lent }, seat) => ({
    name,
    pig,
    ...personal(seats[seat]),
    bot: lent ? null : (next[seat] ?? bot),
  }));
  const body = { game: game.name, options, settings, seats: again };
  const label = t(step > 0 ? "ending.robot_up" : "ending.robot_down", { bot: shown });
  return html`<button type="button" class="button round next-robot ${step > 0 ? "up" : "down"}"
    title=${label} @click=${() => startGame(body, () => rememberRobots(again))}>
    ${icon(robotFor(shown))}<span class="arrow">${icon("forward")}</span><span class="label">${label}</span></button>`;
}
