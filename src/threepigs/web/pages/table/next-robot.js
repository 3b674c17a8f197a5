/** After a game, the offer of another against the next robot up or down. */

import { icon, robotFor } from "../../art/icons.js";
import { rungOf } from "../../base/ladder.js";
import { attempt } from "../../controls/dialogs.js";
import { isShared } from "../../table/seats-model.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { rememberRobots } from "../setup/usual-players.js";

/**
 * With guests, its place is needed for the reactions.
 * @param {import("../../table/ui.js").TableUi} ui Of a game that is over.
 * @param {() => Promise<unknown>} rematch Against the position's `next_bots`.
 */
export function nextRobotButton({ table, position }, rematch) {
  const { seats, next_bots: bots } = position;
  if (!table.you.host || isShared(table) || !bots) return null;
  const seat = bots.findIndex((bot, n) => bot && bot !== seats[n].bot);
  const [bot, way] = [
    bots[seat] ?? "",
    rungOf(bots[seat]) > rungOf(seats[seat].bot) ? "up" : "down",
  ];
  const label = t(`ending.robot_${way}`, { bot });
  const play = () => {
    rememberRobots(seats.map((it, n) => ({ ...it, bot: bots[n] })));
    attempt(rematch);
  };
  return html`<button type="button" class="button round next-robot ${way}" title=${label} @click=${play}>
    ${icon(robotFor(bot))}<span class="arrow">${icon("forward")}</span><span class="label">${label}</span></button>`;
}
