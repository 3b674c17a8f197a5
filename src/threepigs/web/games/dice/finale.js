/** The dice game's finale: stars counted house by house, awards handed over, and any tie broken. */

import { icon } from "../../art/icons.js";
import { fly, pause, pop } from "../../table/motion.js";
import { namePlate } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { awardPicture, housePicture } from "./art.js";
import { awardCard } from "./awards.js";
import { describeHouse, village } from "./villages.js";

/** @import { Finale } from "../../table/ending.js" */
/** @import { Stage } from "../../table/stage.js" */
/** @import { Award, House, View } from "./view.js" */

/** @implements {Finale} */
export class Counting {
  /** @type {Set<House | Award>} */
  #counted = new Set();
  /** @type {Set<House>} The houses that have been counted again, to break a tie. */
  #tieBreak = new Set();
  /** @type {View} */
  #view;
  #tied;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#view = stage.position.view;
    const { scores, winners } = stage.position;
    const top = [...scores.keys()].filter((seat) => scores[seat] === scores[winners[0]]);
    this.#tied = top.length > 1 ? top : [];
    const why = winners.length > 1 ? "level" : top.length > 1 ? "houses" : "stars";
    /** @type {Finale["reason"]} */
    this.reason = [`finale.${why}`, { points: scores[winners[0]] }];
  }

  /** @param {number} seat */
  #finished(seat) {
    return this.#view.villages[seat].filter(({ complete }) => complete);
  }

  /** @param {number} seat */
  #awards(seat) {
    return this.#view.awards.filter((award) => award.seat === seat);
  }

  async play() {
    const stage = this.#stage;
    const starOf = (/** @type {number} */ seat) => stage.find(`.seat-${seat} .score .icon`);
    await stage.narrator.tell("counting", {}, 700);
    for (const seat of this.#view.villages.keys()) {
      for (const [n, house] of this.#finished(seat).entries()) {
        const from = stage.boxOf(`[data-id=house-${seat}-${n}] .worth`);
        stage.sound("hop", n);
        await fly(icon("star"), from, starOf(seat), { hide: false, ms: 480 });
        this.#counted.add(house);
        stage.redraw();
        pop(starOf(seat));
      }
    }
    for (const award of this.#view.awards.filter(({ seat }) => seat !== null)) {
      const from = stage.boxOf(".podium");
      this.#counted.add(award);
      stage.sound("cheer");
      const told = stage.narrator.tell("handed_over", award, 1900);
      await fly(awardPicture(award.award), from, stage.find(`[data-id=${award.award}]`));
      await told;
    }
    if (this.#tied.length) await this.#breakTheTie();
  }

  async #breakTheTie() {
    const stage = this.#stage;
    await stage.narrator.tell("tied", {}, 1800);
    for (const seat of this.#tied) {
      for (const [n, house] of this.#finished(seat).entries()) {
        this.#tieBreak.add(house);
        stage.sound("hop", n);
        stage.redraw();
        await pause(450);
      }
    }
  }

  /**
   * @param {number} seat
   * @param {boolean} crowned
   */
  #village(seat, crowned) {
    const stage = this.#stage;
    const all = this.#view.villages[seat];
    const finished = this.#finished(seat);
    const storeys = Math.max(0, ...finished.map(({ tiles }) => tiles.length));
    const awards = this.#awards(seat).filter((award) => this.#counted.has(award));
    const earners = [...finished.filter((house) => this.#counted.has(house)), ...awards];
    const score = earners.reduce((sum, { points }) => sum + points, 0);
    const houses = finished.map((house, n) => {
      const worth = stage.words.say("stars", house);
      return html`<div class="house ${this.#counted.has(house) ? "counted" : ""}" role="img" data-id="house-${seat}-${n}"
        aria-label="${describeHouse(stage, seat, all.indexOf(house))}: ${worth}"
        @click=${(/** @type {Event} */ tap) => stage.explain(tap, "stars", house)}>${housePicture(house.tiles, storeys)}
        <span class="worth">${icon("star")}${house.points}</span></div>`;
    });
    const prizes = awards.map(
      (
        award,
      ) => html`<div class="prize" role="img" aria-label=${stage.words.say("event.handed_over", award)}
        @click=${(/** @type {Event} */ tap) => stage.explain(tap, "event.handed_over", award)}>${awardCard(stage, award)}</div>`,
    );
    const tally = finished.filter((house) => this.#tieBreak.has(house)).map(() => icon("home"));
    const tieBreak = html`<span class="tie-break" role="img"
      aria-label=${stage.words.say("finished_houses", { count: tally.length })}>${tally}</span>`;
    const plate = namePlate(stage, seat, { mood: "happy", score, crowned });
    return village(stage, seat, crowned ? "crowned" : "", plate, [
      houses,
      prizes,
      tally.length ? tieBreak : nothing,
    ]);
  }

  /** @param {boolean} revealed */
  draw(revealed) {
    const { winners } = this.#stage.position;
    return html`<div class="field villages">${this.#view.villages.map((_, seat) =>
      this.#village(seat, revealed && winners.includes(seat)),
    )}</div>`;
  }
}
