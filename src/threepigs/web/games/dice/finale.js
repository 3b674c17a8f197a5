/** The dice game's finale: stars counted house by house, awards handed over, and any tie broken. */

import { icon } from "../../art/icons.js";
import { Store } from "../../base/store.js";
import { fly, pause, pop } from "../../controls/motion.js";
import { namePlate } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { awardPicture, housePicture } from "./art.js";
import { awardCard } from "./awards.js";
import { selfBuilt } from "./head-start.js";
import { describeHouse, village } from "./villages.js";

/** @import { Finale } from "../../table/ending.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { Award, House, View } from "./view.js" */

/** @type {{counted: (House | Award)[], tieBreak: House[]}} To break a tie, houses are counted again. */
const NOTHING_COUNTED = { counted: [], tieBreak: [] };

/** @implements {Finale} */
export class DiceFinale {
  #shown = new Store(NOTHING_COUNTED);
  /** @type {View} */
  #view;
  #tied;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#view = ui.position.view;
    const { scores, winners } = ui.position;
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

  /** @param {House | Award} earner */
  #count(earner) {
    this.#shown.set({ counted: [...this.#shown.now.counted, earner] });
  }

  async play() {
    const ui = this.#ui;
    const starOf = (/** @type {number} */ seat) => ui.find(`.seat-${seat} .score .icon`);
    await ui.narrator.tell("counting", {}, 700);
    for (const seat of this.#view.villages.keys()) {
      for (const [n, house] of this.#finished(seat).entries()) {
        const from = ui.boxOf(`[data-id=house-${seat}-${n}] .worth`);
        ui.sound("hop", n);
        await fly(icon("star"), from, starOf(seat), { hide: false, ms: 480 });
        this.#count(house);
        pop(starOf(seat));
      }
    }
    for (const award of this.#view.awards.filter(({ seat }) => seat !== null)) {
      const from = ui.boxOf(".podium");
      this.#count(award);
      ui.sound("cheer");
      const told = ui.narrator.tell("handed_over", award, 1900);
      await fly(awardPicture(award.award), from, ui.find(`[data-id=${award.award}]`));
      await told;
    }
    if (this.#tied.length) await this.#breakTheTie();
  }

  /** @type {Required<Finale>["praise"]} */
  praise(seat) {
    const all = selfBuilt(
      this.#view.villages[seat],
      this.#ui.position.options.head_start[seat + 1],
    );
    const count = all.filter(({ complete }) => complete).length;
    if (!count) return [all.length ? "started" : "played"];
    return count > 3 ? ["street"] : ["houses", { count }];
  }

  async #breakTheTie() {
    const ui = this.#ui;
    await ui.narrator.tell("tied", {}, 1800);
    for (const seat of this.#tied) {
      for (const [n, house] of this.#finished(seat).entries()) {
        this.#shown.set({ tieBreak: [...this.#shown.now.tieBreak, house] });
        ui.sound("hop", n);
        await pause(450);
      }
    }
  }

  /**
   * @param {number} seat
   * @param {boolean} crowned
   */
  #village(seat, crowned) {
    const ui = this.#ui;
    const { counted } = this.#shown.now;
    const all = this.#view.villages[seat];
    const finished = this.#finished(seat);
    const storeys = Math.max(0, ...all.map(({ tiles }) => tiles.length));
    const awards = this.#awards(seat).filter((award) => counted.includes(award));
    const earners = [...finished.filter((house) => counted.includes(house)), ...awards];
    const score = earners.reduce((sum, { points }) => sum + points, 0);
    const houses = finished.map((house, n) => {
      const worth = ui.words.say("stars", house);
      return html`<div class="house ${counted.includes(house) ? "counted" : ""}" role="img" data-id="house-${seat}-${n}"
        aria-label="${describeHouse(ui, seat, all.indexOf(house))}: ${worth}"
        @click=${(/** @type {Event} */ tap) => ui.explain(tap, "stars", house)}>${housePicture(house.tiles, storeys)}
        <span class="worth">${icon("star")}${house.points}</span></div>`;
    });
    const unfinished = all.map((house, n) =>
      house.complete
        ? nothing
        : html`<div class="house roofless" role="img" aria-label=${describeHouse(ui, seat, n)}>${housePicture(house.tiles, storeys)}</div>`,
    );
    const prizes = awards.map(
      (
        award,
      ) => html`<div class="prize" role="img" aria-label=${ui.words.say("event.handed_over", award)}
        @click=${(/** @type {Event} */ tap) => ui.explain(tap, "event.handed_over", award)}>${awardCard(ui, award)}</div>`,
    );
    const tally = finished
      .filter((house) => this.#shown.now.tieBreak.includes(house))
      .map(() => icon("home"));
    const tieBreak = html`<span class="tie-break" role="img"
      aria-label=${ui.words.say("finished_houses", { count: tally.length })}>${tally}</span>`;
    const plate = namePlate(ui, seat, { mood: "happy", score, crowned });
    return village(ui, seat, crowned ? "crowned" : "", plate, [
      houses,
      unfinished,
      prizes,
      tally.length ? tieBreak : nothing,
    ]);
  }

  /** @param {boolean} revealed */
  draw(revealed) {
    const { winners } = this.#ui.position;
    return html`<div class="field villages">${this.#view.villages.map((_, seat) =>
      this.#village(seat, revealed && winners.includes(seat)),
    )}</div>`;
  }
}
