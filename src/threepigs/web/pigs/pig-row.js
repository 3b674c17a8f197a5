/** This device's pigs in a row, and a place for one more. */

import { icon } from "../art/icons.js";
import { portrait, unmadePortrait } from "../art/pigs.js";
import { addressOf } from "../base/urls.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { described, looksOf } from "./pigs.js";

/** @import { OwnPig } from "./pigs.js" */

/**
 * @param {Pick<OwnPig, "colour" | "hat">} pig
 * @param {string} label
 * @param {() => unknown} onTap
 */
export function pigButton(pig, label, onTap) {
  return html`<button type="button" class="button pig-choice pig-${pig.colour}" @click=${onTap}>
    ${portrait(looksOf(pig), "happy")}<bdi class="label">${label}</bdi></button>`;
}

/**
 * @param {OwnPig[]} pigs
 * @param {(pig: OwnPig) => boolean} isChosen
 * @param {(pig: OwnPig) => unknown} onTap
 */
export function pigRow(pigs, isChosen, onTap) {
  return html`<div class="pig-row" role="group" aria-label=${t("own.pigs")}>${pigs.map(
    (pig) => html`<button type="button" class="pig-${pig.colour}" aria-pressed=${isChosen(pig)}
      aria-label=${described(pig)} @click=${() => onTap(pig)}>
      ${portrait(looksOf(pig), isChosen(pig) ? "cheering" : "calm")}${isChosen(pig) ? icon("yes") : nothing}</button>`,
  )}<a class="new-pig" href=${addressOf("/pig")} title=${t("own.new")} aria-label=${t("own.new")}>${unmadePortrait}${icon("plus")}</a></div>`;
}
