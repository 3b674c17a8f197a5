/** After a game, the offer of another that is a step harder or easier. */

import { icon, robotFor } from "../../art/icons.js";
import { rungOf } from "../../base/ladder.js";
import { remember } from "../../base/storage.js";
import { gameCalled } from "../../client/games.js";
import { attempt } from "../../controls/dialogs.js";
import { isShared } from "../../table/seats-model.js";
import { html } from "../../vendor/lit-html.js";
import { choicesOf } from "../setup/rules-model.js";
import { rememberRobots } from "../setup/usual-players.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @typedef {{isUp: boolean, picture: unknown, label: string, query: string, keep: () => void}} Offer */

/** @type {(ui: TableUi) => Offer | undefined} */
function nextRobot({ position: { seats, next_bots: bots }, words }) {
  if (!bots) return undefined;
  const seat = bots.findIndex((bot, n) => bot && bot !== seats[n].bot);
  const [bot, isUp] = [bots[seat] ?? "", rungOf(bots[seat]) > rungOf(seats[seat].bot)];
  return {
    isUp,
    picture: icon(robotFor(bot)),
    label: words.say(`ending.robot_${isUp ? "up" : "down"}`, { bot }),
    query: "?next_bots=true",
    keep: () => rememberRobots(seats.map((it, n) => ({ ...it, bot: bots[n] }))),
  };
}

/** @type {(ui: TableUi) => Offer | undefined} */
function nextChoice({ position: { game, winners, next_options: options }, words }) {
  if (!options) return undefined;
  const [{ name }] = choicesOf(gameCalled(game));
  return {
    isUp: winners.length > 0,
    picture: gameCalled(game).cover.rulePictures[name](options[name]),
    label: words.say(`ending.next_${name}`, options),
    query: "?next_options=true",
    keep: () => remember(`rules.${game}`, { options: { [name]: options[name] }, length: null }),
  };
}

/**
 * With guests, its place is needed for the reactions.
 * @param {TableUi} ui Of a game that is over.
 * @param {(query: string) => Promise<unknown>} rematch
 */
export function nextOpponentButton(ui, rematch) {
  const offer = ui.table.you.host && !isShared(ui.table) && (nextRobot(ui) ?? nextChoice(ui));
  if (!offer) return null;
  const { isUp, picture, label, query, keep } = offer;
  const play = () => {
    keep();
    attempt(() => rematch(query));
  };
  return html`<button type="button" class="button round next-opponent ${isUp ? "up" : "down"}" title=${label} @click=${play}>
    ${picture}<span class="arrow">${icon("forward")}</span><span class="label">${label}</span></button>`;
}
