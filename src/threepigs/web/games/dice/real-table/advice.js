/** What the coach makes of the position in the board editor. */

import { icon } from "../../../art/icons.js";
import { portrait } from "../../../art/pigs.js";
import { button } from "../../../controls/buttons.js";
import { meter, percentage } from "../../../controls/chances.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { t } from "../../../words/words.js";
import { diePicture } from "../art.js";
import { describe } from "../coaching.js";
import { outcome } from "./model.js";
import { failureNotice, whoWon } from "./notices.js";

/** @import { Words } from "../../../words/words.js" */
/** @import { Advised } from "../../../client/coach.js" */
/** @import { View } from "../view.js" */
/** @import { Context, Part } from "./editor-view.js" */
/** @import { Advice, Analysis, Outcome } from "./model.js" */

/**
 * Dice with and without a wolf side differ, so a reroll shows exactly which are kept.
 * @param {Advised} move
 * @param {View} view
 */
function keptDice({ dice }, { faces }) {
  return faces.map(
    (face, die) =>
      html`<span class=${dice.includes(die) ? "thrown" : "kept"}>${diePicture(face)}</span>`,
  );
}

/**
 * @param {Words} words
 * @param {View} view
 * @param {Advice} advice
 */
function ranked(words, view, { line, chance, reason, odds }) {
  const told = line.map((move) => describe([move], view));
  const said = words.list(told.map(({ code, params }) => words.say(`move.${code}`, params)));
  const pictures =
    line[0].kind === "reroll" ? keptDice(line[0], view) : told.map((it) => it.picture);
  return html`<li data-move=${line[0].move}><div class="summary"><b class="said">${said}</b>${meter(chance)}</div>
    <span class="pictures">${pictures}</span>
    <p>${words.say(`reason.${reason.code}`, reason.params)}</p>
    <ul class="odds">${odds.map(
      (it) =>
        html`<li><b>${percentage(it.probability)}</b> <small>${words.say(`odds.${it.code}`, it.params)}</small></li>`,
    )}</ul></li>`;
}

/**
 * @param {Words} words
 * @param {View} view
 * @param {Analysis} analysis
 */
function advice(words, view, analysis) {
  const hasDice = !view.faces.includes(null);
  return html`<h3>${words.say("editor.chances")}</h3>
    <ul class="chances">${analysis.chances.map(
      (chance, seat) =>
        html`<li class="pig-${seat}">${portrait(seat)}<span class="unseen">${words.name(seat)}</span>${meter(chance)}</li>`,
    )}</ul>
    ${hasDice ? html`<h3>${words.say("editor.best", { seat: view.turn })}</h3>` : nothing}
    ${hasDice ? html`<ol class="ranking">${analysis.moves.map((it) => ranked(words, view, it))}</ol>` : html`<p>${words.say("editor.tap_dice")}</p>`}`;
}

const thinking = () => html`<p>${icon("bulb")}${t("hint.thinking")}</p>`;

/** @type {(game: Outcome, context: Context) => unknown} */
function contents(game, context) {
  const { words } = context;
  switch (game.kind) {
    case "thinking":
      return thinking();
    case "tied":
      return html`<p>${words.say("editor.first.wait")}</p>`;
    case "failed":
      return failureNotice(game.failure, context);
    case "over":
      return html`<h2>${whoWon(words, game.winners)}</h2><p>${words.say("fault.already_over")}</p>`;
    case "playable": {
      const { view, analysis, failure } = game;
      const otherwise = failure ? failureNotice(failure, context) : thinking();
      return html`${analysis ? advice(words, view, analysis) : otherwise}
        <div class="row">${button("play", words.say("editor.play"), context.playOn, "go")}</div>`;
    }
  }
}

/** @type {Part} */
export function verdictCard(model, context) {
  const game = outcome(model);
  const isBusy =
    game.kind === "playable" ? !game.analysis && !game.failure : game.kind === "thinking";
  return html`<section class="card verdict" aria-live="polite" aria-busy=${isBusy}>${contents(game, context)}</section>`;
}
