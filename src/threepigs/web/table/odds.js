/** The odds that go with a hint: pictures beside the bulb, and sentences and figures at a tap. */

import { icon } from "../art/icons.js";
import { speak } from "../audio/speech.js";
import { closeButton } from "../controls/buttons.js";
import { dial, meter, percentOf } from "../controls/chances.js";
import { openDialog } from "../controls/dialogs.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { oddsOf } from "./hints-model.js";

/** @import { TableUi } from "./ui.js" */
/** @import { Odds } from "../client/coach.js" */

/**
 * @param {TableUi} ui
 * @param {Odds} odds
 */
function pictureOf({ board }, odds) {
  return odds.code === "winning" ? icon("crown") : board.illustrate?.(odds);
}

/**
 * @param {TableUi} ui
 * @param {Odds} odds
 */
function prospect(ui, odds) {
  return html`<span class="prospect"><span class="token">${pictureOf(ui, odds)}</span>
    <span class="sentence">${ui.words.say(`odds.${odds.code}`, odds.params)}</span> ${meter(odds.probability)}</span>`;
}

/**
 * @param {TableUi} ui
 * @param {Odds[]} lines
 */
function spellOut(ui, lines) {
  const said = lines.map(({ code, params, probability }) => ({
    code: "odds.line",
    params: { outcome: { code: `odds.${code}`, params }, percent: percentOf(probability) },
  }));
  speak("odds", {}, ui.words, said);
  openDialog(
    () => t("odds"),
    (close) => html`${closeButton(close)}${lines.map((odds) => prospect(ui, odds))}`,
    "spelt-out",
  );
}

/** @param {TableUi} ui */
export function oddsButton(ui) {
  const lines = oddsOf(ui.table, ui.board.model);
  if (!lines.length) return nothing;
  return html`<button type="button" class="prospects" aria-label=${t("odds")} title=${t("odds")}
    @click=${() => spellOut(ui, lines)}>${lines.map((odds) => dial(pictureOf(ui, odds), odds.probability))}</button>`;
}
