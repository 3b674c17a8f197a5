/** The odds that go with a hint: pictures beside the bulb, and sentences and figures at a tap. */

import { closeButton } from "../app/buttons.js";
import { openDialog } from "../app/dialogs.js";
import { speak } from "../app/speech.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { html, nothing } from "../vendor/lit-html.js";
import { dial, meter, percentage } from "./chances.js";

/** @import { Stage } from "../table/stage.js" */
/** @import { Odds } from "./asking.js" */

/**
 * @param {Stage} stage
 * @param {Odds} odds
 */
function pictureOf({ board }, odds) {
  return odds.code === "winning" ? icon("crown") : board.illustrate?.(odds);
}

/**
 * @param {Stage} stage
 * @param {Odds} odds
 */
function prospect(stage, odds) {
  return html`<span class="prospect"><span class="token">${pictureOf(stage, odds)}</span>
    <span class="sentence">${stage.words.say(`odds.${odds.code}`, odds.params)}</span> ${meter(odds.probability)}</span>`;
}

/**
 * @param {Stage} stage
 * @param {Odds[]} lines
 */
function spellOut(stage, lines) {
  const said = lines.map(
    ({ code, params, probability }) =>
      `${stage.words.say(`odds.${code}`, params)}: ${percentage(probability)}.`,
  );
  speak(said.join(" "));
  openDialog(
    () => t("odds"),
    (close) => html`${closeButton(close)}${lines.map((odds) => prospect(stage, odds))}`,
    "spelt-out",
  );
}

/** @param {Stage} stage */
export function oddsButton(stage) {
  const lines = stage.hints.odds;
  if (!lines.length) return nothing;
  return html`<button type="button" class="prospects" aria-label=${t("odds")} title=${t("odds")}
    @click=${() => spellOut(stage, lines)}>${lines.map((odds) => dial(pictureOf(stage, odds), odds.probability))}</button>`;
}
