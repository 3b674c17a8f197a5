/** What the coach makes of the position in the board editor. */

import { icon } from "../../../art/icons.js";
import { portrait } from "../../../art/pigs.js";
import { meter, percentage } from "../../../controls/chances.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { t } from "../../../words/words.js";
import { diePicture } from "../art.js";
import { describe } from "../coaching.js";

/** @import { Words } from "../../../words/words.js" */
/** @import { Advised, Message, Odds } from "../../../client/coach.js" */
/** @import { View } from "../view.js" */

/** @typedef {{line: Advised[], chance: number, reason: Message, odds: Odds[]}} Advice */
/** @typedef {{chances: number[], moves: Advice[], view: View}} Analysis */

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
 * @param {Analysis | null} analysis
 */
export function advice(words, analysis) {
  if (!analysis) return html`<p>${icon("bulb")}${t("hint.thinking")}</p>`;
  const { view } = analysis;
  const hasDice = !view.faces.includes(null);
  return html`<h3>${words.say("editor.chances")}</h3>
    <ul class="chances">${analysis.chances.map(
      (chance, seat) =>
        html`<li class="pig-${seat}">${portrait(seat)}<span class="unseen">${words.name(seat)}</span>${meter(chance)}</li>`,
    )}</ul>
    ${hasDice ? html`<h3>${words.say("editor.best", { seat: view.turn })}</h3>` : nothing}
    ${hasDice ? html`<ol class="ranking">${analysis.moves.map((it) => ranked(words, view, it))}</ol>` : html`<p>${words.say("editor.tap_dice")}</p>`}`;
}
