/** Each player's chance of winning through a game, as bands of colour that always fill the height. */

import { portrait } from "../../art/pigs.js";
import { wolfPortrait } from "../../art/wolf.js";
import { Store } from "../../base/store.js";
import { gameCalled } from "../../client/games.js";
import { percentage } from "../../controls/chances.js";
import { html, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { flag } from "./moments.js";

/** @import { Words } from "../../words/words.js" */
/** @import { Moment } from "./moments.js" */

/** In rem, as `review.css` lays them out: a flag, the widest page, and what is beside the graph. */
const [FLAG, PAGE, MARGINS, FIGURES] = [1.7, 66, 5.7, 10.8];
const FIGURES_BESIDE = "(orientation: landscape) and (min-width: 561px) and (max-height: 560px)";

/** How much of the graph's width a flag needs. */
function flagWidth() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const beside = MARGINS + (matchMedia(FIGURES_BESIDE).matches ? FIGURES : 0);
  return FLAG / (Math.min(innerWidth / rem, PAGE) - beside);
}

/**
 * Places from 0 to 1, in order, moved just enough not to overlap.
 * @param {number[]} places
 * @param {number} gap
 */
function spread(places, gap) {
  const moved = [...places];
  for (let n = 1; n < moved.length; n++) moved[n] = Math.max(moved[n], moved[n - 1] + gap);
  for (let n = moved.length - 1; n >= 0; n--)
    moved[n] = Math.min(moved[n], (moved[n + 1] ?? 1 + gap) - gap);
  return moved;
}

/**
 * How far down the graph a seat's band ends, from 0 to 100.
 * @param {number[]} row
 * @param {number} seat
 */
function floorOf(row, seat) {
  return row.slice(0, seat + 1).reduce((sum, chance) => sum + chance * 100, 0);
}

/**
 * Whose bands there are: each player's, or a team's and the wolf's.
 * @param {Words} words
 * @param {boolean} isTeam
 */
function sidesOf(words, isTeam) {
  const players = words.seats.map((looks, seat) => ({
    name: words.name(seat),
    classes: `pig-${looks.pig}`,
    face: (/** @type {import("../../art/pigs.js").Mood} */ mood) => portrait(looks, mood),
  }));
  if (!isTeam) return players;
  const wolf = { name: t("review.wolf"), classes: "wolfs", face: () => wolfPortrait };
  return [{ ...players[0], name: t("review.pigs") }, wolf];
}

export class Graph {
  #rows;
  #sides;
  #moments;
  #onMoment;
  #picture;
  #line;

  /**
   * @param {number[][]} chances
   * @param {Moment[]} moments
   * @param {Words} words
   * @param {(moment: Moment) => unknown} onMoment
   * @param {number} [at]
   */
  constructor(chances, moments, words, onMoment, at = chances.length - 1) {
    const isTeam = gameCalled(words.game).cooperative;
    this.#rows = isTeam ? chances.map(([chance]) => [chance, 1 - chance]) : chances;
    this.#sides = sidesOf(words, isTeam);
    this.#line = new Store({ at, flagWidth: flagWidth() });
    this.#moments = moments;
    this.#onMoment = onMoment;
    this.#picture = this.#bands(moments);
  }

  /** How many moves have been made where the line stands. */
  get at() {
    return this.#line.now.at;
  }

  resize() {
    this.#line.set({ flagWidth: flagWidth() });
  }

  /** @param {number} moves */
  #across(moves) {
    return moves / Math.max(1, this.#rows.length - 1);
  }

  /** @param {Moment[]} moments */
  #bands(moments) {
    const rows = this.#rows.length > 1 ? this.#rows : [this.#rows[0], this.#rows[0]];
    const seats = this.#sides;
    /** @param {number} seat */
    const edge = (seat) =>
      rows.map(
        (row, n) => `${(this.#across(n) * 100).toFixed(2)} ${floorOf(row, seat).toFixed(1)}`,
      );
    const bands = seats.map(
      ({ classes }, seat) =>
        svg`<path class="band ${classes}" d="M${[...edge(seat - 1), ...edge(seat).reverse()].join("L")}Z"/>`,
    );
    const edges = seats
      .slice(1)
      .map((_, seat) => svg`<path class="edge" d="M${edge(seat).join("L")}"/>`);
    const poles = moments.map(({ index }) => `M${this.#across(index + 1) * 100} 0V100`);
    return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      ${bands}<path class="pole" d=${poles.join("")}/>${edges}</svg>`;
  }

  /** Keyboards and screen readers reach the same moments by their cards. */
  #flags() {
    const moments = this.#moments;
    const feet = moments.map(({ index }) => this.#across(index + 1));
    const heads = spread(feet, Math.min(this.#line.now.flagWidth, 1 / moments.length));
    const poles = feet.map((foot, n) => `M${heads[n] * 100} 35V62L${foot * 100} 100`);
    return html`<div class="flags" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pole" d=${poles.join("")}/></svg>
      ${moments.map(
        (moment, n) =>
          html`<span .style=${`left:${heads[n] * 100}%`} @click=${() => this.#onMoment(moment)}>${flag(moment)}</span>`,
      )}</div>`;
  }

  /** @param {number} moves */
  #slideTo(moves) {
    this.#line.set({ at: Math.max(0, Math.min(this.#rows.length - 1, Math.round(moves))) });
  }

  /**
   * On some phones a slider moves only by its knob, so the whole graph listens instead.
   * @param {PointerEvent} event
   */
  #drag({ buttons, clientX, currentTarget }) {
    if (!buttons) return;
    const { x, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    this.#slideTo(((clientX - x) / width) * (this.#rows.length - 1));
  }

  /** @param {unknown} lookAtBoard A button for the position that the line stands at. */
  draw(lookAtBoard) {
    const sides = this.#sides;
    const [first] = this.#rows;
    const row = this.#rows[this.at];
    const when = this.at ? t("review.move", { number: this.at }) : t("review.start");
    const said = row.map((chance, seat) => `${sides[seat].name} ${percentage(chance)}`);
    const drag = (/** @type {PointerEvent} */ event) => this.#drag(event);
    const grab = (/** @type {PointerEvent} */ event) => {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      drag(event);
    };
    const slide = (/** @type {Event} */ { target }) =>
      this.#slideTo(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    return html`<div class="graph">${this.#flags()}
      <div class="bearers">${sides.map(
        ({ face }, seat) =>
          html`<span .style=${`top:${floorOf(first, seat) - first[seat] * 50}%`}>${face("calm")}</span>`,
      )}</div>
      <div class="chart" @pointerdown=${grab} @pointermove=${drag}>${this.#picture}
        <input type="range" min="0" max=${this.#rows.length - 1} .value=${String(this.at)} @input=${slide}
          aria-label=${t("review.chance")} aria-valuetext="${when}: ${said.join(", ")}" />
        <span class="needle" .style=${`left:${this.#across(this.at) * 100}%`}></span></div></div>
      <div class="reading"><ul>${sides.map(
        (
          { classes, face, name },
          seat,
        ) => html`<li class=${classes}>${face(row[seat] === 1 ? "cheering" : "happy")}
          <bdi>${name}</bdi> <b>${percentage(row[seat])}</b></li>`,
      )}</ul><span class="when">${when}</span>${lookAtBoard}</div>`;
  }
}
