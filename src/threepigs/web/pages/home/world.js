/** The small world of the first page: places to go, and scenery to play with. */

import { standing } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { emptySeat, portrait } from "../../art/pigs.js";
import { arranged, cloud, fir, oak, pond, sun } from "../../art/scenery.js";
import { wolfFigure } from "../../art/wolf.js";
import { addressOf } from "../../base/urls.js";
import { gameCalled, games } from "../../client/games.js";
import { link } from "../../controls/buttons.js";
import { loadBoard } from "../../games/loading.js";
import { favouriteFirst } from "../../pigs/pigs.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { hamlet, landmark, ownCorner, storybook } from "./landmarks.js";

/** @import { Summary } from "../../base/protocol.js" */
/** @import { OwnPig } from "../../pigs/pigs.js" */

const horizon = html`<div class="horizon">
  ${standing(
    "0 0 220 130",
    [
      svg`<g class="drifting">${arranged([[cloud, 130, 40, 0.6]])}</g>`,
      arranged([
        [fir, 26, 128, 0.8],
        [wolfFigure("sneaking"), 112, 128, 0.46],
        [oak, 70, 132, 0.9],
      ]),
    ],
    "left",
  )}
  ${standing(
    "0 0 220 130",
    arranged([
      [sun, 110, 44, 0.8],
      [pond, 70, 122, 0.6],
      [oak, 150, 128, 0.75],
      [fir, 196, 132, 0.95],
    ]),
    "right",
  )}</div>`;

const lane = html`<svg class="art lane" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  <path class="tall" d="M-30 14C0 14 30 22 50 20S86 22 76 42S30 36 24 44S16 64 24 68S70 60 76 68S30 84 24 92S62 88 76 92S110 94 130 92"/>
  <path class="wide" d="M-90 60C-30 60 0 70 13 68S26 40 38 40S52 34 63 40S80 34 88 40C104 48 100 84 88 88S72 80 63 88S48 80 38 88S-30 98-90 94"/></svg>`;

/**
 * @param {string} name
 * @param {string} path
 * @param {string} label
 * @param {unknown} drawing
 */
const place = (name, path, label, drawing) =>
  html`<li class="place" data-place=${name}><a class="way-in" href=${addressOf(path)}>${landmark(drawing)}<span class="signpost">${label}</span></a></li>`;

/** @param {import("../../client/games.js").Game} game */
function gamePlace({ name, cover }) {
  return html`<li class="place" data-game=${name}>
    <a class="way-in" href=${addressOf(`/new/${name}`)} @pointerdown=${() => loadBoard(name).catch(() => {})}>
      ${cover.landmark ? landmark(cover.landmark) : cover.picture}<span class="signpost">${icon("play")}${new Words(name).say("title")}</span></a>
    ${link("hand", t("learn"), `/learn/${name}`, "round learn")}</li>`;
}

/** @param {Summary} table */
function carryOn({ id, game, seats }) {
  return html`<a class="carry-on card legal" href=${addressOf(`/table/${id}`)}
    aria-label="${t("carry_on")}: ${new Words(game).say("title")}">${gameCalled(game).cover.picture}
    <span class="faces">${seats.map((seat) => html`<span>${seat.open ? emptySeat : portrait(seat, "happy")}</span>`)}</span>
    <span class="button round go">${icon("play")}</span></a>`;
}

/**
 * @param {OwnPig[]} pigs
 * @param {Summary | undefined} unfinished
 */
export function world(pigs, unfinished) {
  const cast = favouriteFirst(pigs);
  const pig = cast.at(0);
  return html`${horizon}<div class="meadow ${unfinished ? "returning" : ""}">${unfinished ? carryOn(unfinished) : nothing}
    <div class="places">${lane}<ul>${games.map(gamePlace)}
      ${place("story", "/story", t("tale"), storybook)}
      ${place("pig", pig ? `/pig/${pig.id}` : "/pig", t(pig ? "own" : "own.new"), ownCorner(cast))}
      ${place("village", "/village", t("village"), hamlet(pig))}</ul></div></div>`;
}
