/** A chance, in figures, as a bar and as a dial. */

import { html } from "../vendor/lit-html.js";
import { t } from "../words/words.js";

/**
 * Only what is certain is called 0% or 100%.
 * @param {number} chance
 */
export function percentOf(chance) {
  const rounded = Math.round(chance * 100);
  const unsure = chance > 0 && chance < 1;
  return unsure && rounded === 0 ? "<1" : unsure && rounded === 100 ? ">99" : rounded;
}

/** @param {number} chance */
export function percentage(chance) {
  return t("percent", { percent: percentOf(chance) });
}

/** @param {number} chance */
export function meter(chance) {
  return html`<span class="meter"><b>${percentage(chance)}</b>
    <span class="tube"><i .style=${`width:${chance * 100}%`}></i></span></span>`;
}

/**
 * A chance with no figures: a picture of what may happen, in a ring that is as full as it is likely.
 * @param {unknown} picture
 * @param {number} chance
 */
export function dial(picture, chance) {
  return html`<span class="dial" .style=${`--chance:${chance}turn`}><span class="token">${picture}</span></span>`;
}
