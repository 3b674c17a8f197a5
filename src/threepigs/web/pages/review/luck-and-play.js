/** How much of a game was luck and how much was play, for each player. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { percentage } from "../../controls/chances.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @import { Words } from "../../words/words.js" */
/** @import { SeatTotals } from "../../client/coach.js" */

const CAUSES = /** @type {const} */ (["luck", "own_play", "others_play"]);
const PICTURES = /** @type {const} */ ({ luck: "clover", own_play: "bulb", others_play: "gift" });
/** One cause is "most" of a game when it did this many times what the other did. */
const MOSTLY = 2;

/**
 * Slips that cancel out decided nothing, so play is counted net, as luck is.
 * @param {SeatTotals[]} seats
 */
export function verdictOn(seats) {
  if (seats.every(({ choices }) => !choices)) return "all_luck";
  const total = (/** @type {(totals: SeatTotals) => number} */ part) =>
    seats.reduce((sum, totals) => sum + Math.abs(part(totals)), 0);
  const luck = total((it) => it.luck);
  const play = total((it) => it.own_play + it.others_play);
  if (luck >= MOSTLY * play) return "mostly_luck";
  return play >= MOSTLY * luck ? "mostly_play" : "both";
}

/**
 * @param {SeatTotals[]} seats
 * @param {Words} words
 */
export function luckAndPlay(seats, words) {
  const verdict = verdictOn(seats);
  const causes = verdict === "all_luck" ? CAUSES.slice(0, 1) : CAUSES;
  const longest = Math.max(0.5, ...seats.flatMap((it) => causes.map((by) => Math.abs(it[by]))));

  /**
   * @param {SeatTotals} totals
   * @param {typeof CAUSES[number]} cause
   */
  function bar(totals, cause) {
    const points = Math.round(totals[cause] * 100);
    const width = (Math.abs(totals[cause]) / longest) * 50;
    return html`<li>${icon(PICTURES[cause])}<span>${t(`review.${cause}`)}</span>
      <span class="balance"><i class=${points < 0 ? "down" : "up"} .style=${`width:${points ? width : 0}%`}></i></span>
      <b>${points < 0 ? "−" : points > 0 ? "+" : ""}${Math.abs(points)}</b></li>`;
  }

  return html`<p class="verdict card">${icon(verdict.endsWith("luck") ? "clover" : verdict === "both" ? "die" : "bulb")}
      <span><b>${t(`review.${verdict}`)}</b> <small>${words.say("review.luck_and_play.detail")}</small></span></p>
    <ul class="cards">${seats.map((totals, seat) => {
      const { pig } = words.seats[seat];
      const ends = { start: percentage(totals.start), end: percentage(totals.end) };
      return html`<li class="card seat-totals pig-${pig}">
        <div class="heading">${portrait(words.seats[seat], totals.end === 1 ? "cheering" : "happy")}
          <div class="what"><h3><bdi>${words.name(seat)}</bdi></h3><small>${t("review.from_to", ends)}</small></div>
          ${totals.choices ? html`<small class="best">${t("review.best_choices", totals)}</small>` : nothing}</div>
        <ul>${causes.map((cause) => bar(totals, cause))}</ul></li>`;
    })}</ul>`;
}
