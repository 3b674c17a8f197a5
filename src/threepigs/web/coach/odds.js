/** The odds that go with a hint: pictures under the caption, and whole sentences at a tap. */

import { closeButton } from "../app/buttons.js";
import { openDialog } from "../app/dialogs.js";
import { speak } from "../app/speech.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { html, nothing } from "../vendor/lit-html.js";
import { meter, percentage } from "./chances.js";

/** @import { Stage } from "../table/stage.js" */
/** @import { Odds } from "./asking.js" */

/**
 * @param {Stage} stage
 * @param {Odds} odds
 */
function prospect({ board, words }, odds) {
  const picture = odds.code === "winning" ? icon("crown") : board.illustrate?.(odds);
  return html`<span class="prospect"><span class="token">${picture}</span>
    <span class="sentence">${words.say(`odds.${odds.code}`, odds.params)}</span> ${meter(odds.probability)}</span>`;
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
export function oddsStrip(stage) {
  if (!stage.hints.lit) return nothing;
  const lines = stage.hints.odds;
  return html`<button type="button" class="aside prospects" ?disabled=${!lines.length} @click=${() => spellOut(stage, lines)}>
    <span class="unseen">${t("odds")}</span>${lines.length ? lines.map((odds) => prospect(stage, odds)) : icon("bulb")}</button>`;
}
