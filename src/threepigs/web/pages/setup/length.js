/** The set-up page's choice of a short, usual or long game. */

import { GOLD, picture, times } from "../../art/drawing.js";
import { speak } from "../../audio/speech.js";
import { redraw } from "../../base/render.js";
import { oneOf } from "../../controls/buttons.js";
import { html, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @import { Params, Seat } from "../../base/protocol.js" */

/** @typedef {"short" | "usual" | "long"} Length */
/**
 * A game's `lengths.js`. `python3 dev.py benchmark lengths` prints its numbers.
 * @typedef {object} Lengths
 * @property {{person: number, robot: number}} seconds For a turn at the usual speed.
 * @property {Record<number, Record<Length, [options: Params, turns: number]>>} byPlayers
 */

/** @type {Length[]} */
const LENGTHS = ["short", "usual", "long"];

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
 * A house rule that was typed comes before the length's own.
 * @param {Lengths} lengths
 * @param {Length} length
 * @param {number} players
 * @param {Params} houseRules
 */
export function optionsFor(lengths, length, players, houseRules) {
  return { ...lengths.byPlayers[players][length][0], ...houseRules };
}

/**
 * @param {Lengths} lengths
 * @param {Length} chosen
 * @param {Seat[]} seats
 * @param {(length: Length) => void} onChange
 */
export function lengthPicker({ seconds, byPlayers }, chosen, seats, onChange) {
  const round = seats.reduce((sum, { bot }) => sum + (bot ? seconds.robot : seconds.person), 0);
  /** @param {Length} length */
  const minutes = (length) =>
    Math.max(1, Math.round((byPlayers[seats.length][length][1] * round) / seats.length / 60));
  return oneOf(
    "length",
    t("length"),
    LENGTHS.map((length, n) => [
      length,
      html`${caterpillar([1, 3, 6][n])}<b>${t(`length.${length}`)}</b>
        <small>${t("length.minutes", { minutes: minutes(length) })}</small>`,
    ]),
    chosen,
    (length) => {
      onChange(length);
      speak(`length.${length}`);
      redraw();
    },
  );
}
