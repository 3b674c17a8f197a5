/** The moments that mattered in a review: the largest slips, and the largest strokes of luck. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { meter } from "../../controls/chances.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @import { Words } from "../../words/words.js" */
/** @import { Board } from "../../table/ui.js" */
/** @import { Advised, Mistake, Review, Stroke } from "../../client/coach.js" */

/** @typedef {(Mistake | Stroke) & {number: number}} Moment Numbered from 1, as they came. */

/** These reasons say no more than the two chances do. */
const PLAIN_REASONS = ["best_chance", "all_alike"];
const MOST_EVENTS = 3;

/**
 * @param {Review} review
 * @returns {Moment[]}
 */
export function momentsOf({ mistakes, luck }) {
  return [...mistakes, ...luck]
    .sort((one, other) => one.index - other.index)
    .map((moment, n) => ({ ...moment, number: n + 1 }));
}

/** Puts one game's moments into words and pictures. */
export class MomentExplainer {
  #words;
  #board;

  /**
   * @param {Words} words
   * @param {Board} board
   */
  constructor(words, board) {
    this.#words = words;
    this.#board = board;
  }

  /**
   * @param {Advised[]} line
   * @param {Mistake} mistake
   */
  move(line, { view }) {
    const plain = { code: line[0].kind, params: line[0], picture: nothing };
    const { code, params, picture } = this.#board.describe?.(line, view) ?? plain;
    return { message: { code: `move.${code}`, params }, picture };
  }

  /** @param {Mistake} mistake */
  hasReason({ reason }) {
    return !PLAIN_REASONS.includes(reason.code);
  }

  /** @param {Stroke} stroke */
  fortune({ before, after }) {
    return after > before ? "review.good_luck" : "review.bad_luck";
  }

  /**
   * @param {Moment} moment
   * @param {string} href
   */
  card(moment, href) {
    const { seat, number, index } = moment;
    const { pig } = this.#words.seats[seat];
    const slip = "played" in moment;
    const mood = slip ? "calm" : moment.after > moment.before ? "cheering" : "worried";
    const title = this.#words.say(slip ? "review.slip" : this.fortune(moment), { seat });
    return html`<li class="card pig-${pig}"><a class="moment" href=${href}>
      <span class="heading">${flag(moment)}${portrait(this.#words.seats[moment.seat], mood)}
        <span class="what"><span class="unseen">${number}.</span> <b>${title}</b>
          <small>${t("review.move", { number: index + 1 })}</small></span>${icon("forward")}</span>
      ${slip ? this.#slip(moment) : this.#stroke(moment)}</a></li>`;
  }

  /** @param {Mistake} mistake */
  #slip(mistake) {
    const { played, line, reason, played_chance, better_chance } = mistake;
    /** @type {(name: string, moves: Advised[], chance: number) => unknown} */
    const choice = (name, moves, chance) => {
      const { message, picture } = this.move(moves, mistake);
      const text = this.#words.say(message.code, message.params);
      return html`<span class="outcome ${name}"><span class="what"><small>${t(`review.${name}`)}</small> ${text}</span>
        <span class="depicted">${picture}</span> ${meter(chance)}</span>`;
    };
    const why = this.hasReason(mistake) && this.#words.say(`reason.${reason.code}`, reason.params);
    return html`${choice("played", [played], played_chance)} ${choice("better", line, better_chance)}
      ${why ? html`<span class="why">${icon("bulb")}${why}</span>` : nothing}`;
  }

  /** @param {Stroke} stroke */
  #stroke({ events, before, after }) {
    // A game has `story.TYPE` for an event that its board shows without words.
    const story = events
      .filter(({ type }) => type !== "turn")
      .flatMap((event) =>
        [`event.${event.type}`, `story.${event.type}`]
          .filter((code) => this.#words.has(code))
          .map((code) => this.#words.say(code, event)),
      )
      .slice(0, MOST_EVENTS);
    return html`<span class="outcome story">${icon("clover")}<span class="what">${story.join(" ") || t("review.luck")}</span></span>
      <span class="outcome"><span class="what">${t("review.chance")}</span>
        <span class="unseen">${t("review.before")}</span> ${meter(before)}${icon("forward")}
        <span class="unseen">${t("review.after")}</span> ${meter(after)}</span>`;
  }
}

/**
 * A moment's number: in a circle for a slip, and in a diamond for luck.
 * @param {Moment} moment
 */
export function flag(moment) {
  return html`<span class="flag ${"played" in moment ? "slip" : "stroke"}" aria-hidden="true">${moment.number}</span>`;
}
