/** The set-up page's choice of a short, usual or long game. */

import { GOLD, picture, times } from "../../art/drawing.js";
import { oneOf } from "../../controls/buttons.js";
import { html, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** A caterpillar, as long as the game. */
const caterpillar = (/** @type {number} */ rings) =>
  picture(
    "0 0 96 32",
    svg`<g transform="translate(${42 - rings * 6} 0)" stroke-width="2">${times(
      rings,
      (n) => svg`<circle cx=${n * 12 + 4} cy=${n % 2 ? 19 : 22} r="8" fill="#8fcf63"/>`,
    )}<g transform="translate(${rings * 12 + 5} 17)"><path d="M-3-8L-6-14M3-8L6-14"/>
      <circle r="9" fill=${GOLD}/><path d="M-2-2v1M4-2v1" stroke-width="3"/><path d="M-1 4q2 1.5 4 0"/></g></g>`,
  );

/**
 * Unknown minutes keep their line, so that a house rule does not move from under a finger.
 * @param {import("./model.js").Table["lengths"]} lengths
 * @param {(length: import("./rules-model.js").Length) => void} onChange
 */
export function lengthPicker(lengths, onChange) {
  return oneOf(
    "length",
    t("length"),
    lengths.map(({ length, minutes }, n) => [
      length,
      html`${caterpillar([1, 3, 6][n])}<b>${t(`length.${length}`)}</b>
        <small>${minutes ? t("length.minutes", { minutes }) : "\u00a0"}</small>`,
    ]),
    lengths.find(({ isChosen }) => isChosen)?.length ?? null,
    (length) => length && onChange(length),
  );
}
