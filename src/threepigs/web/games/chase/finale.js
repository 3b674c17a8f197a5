/** The chase's finale: the house that stood, and the wolf who wore himself out against it. */

import { at, CREAM, GOLD, picture } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { pile } from "../../art/materials.js";
import { pigFigure } from "../../art/pigs.js";
import { wolfFigure } from "../../art/wolf.js";
import { Store } from "../../base/store.js";
import { pause, wobble } from "../../controls/motion.js";
import { dusk } from "../../table/wolf-scene.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { houseArt } from "./art.js";
import { factsOfHouse } from "./players.js";
import { wasTriedFirst } from "./view.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Finale } from "../../table/ending.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

/** His breath, turned back by the wall. */
const REBOUND = svg`<path d="M128 196H158q14 0 10-16t-22-8M132 214H166M128 232H158q14 0 10 16t-22 8" stroke="#fff" stroke-width="6"/>`;

/**
 * @param {number} number
 * @param {string} colour
 */
const badge = (number, colour) => svg`<circle r="15" fill=${colour}/><text y="7">${number}</text>`;

/** @implements {Finale} */
export class ChaseFinale {
  #shown = new Store({ wolf: /** @type {Pose} */ ("inhaling") });
  /** @type {View} */
  #view;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#view = ui.position.view;
    const { survivor } = this.#view;
    const stood = wasTriedFirst(this.#view) ? "stood.first" : "stood";
    /** @type {Finale["reason"]} */
    this.reason = [`finale.${survivor === null ? "strongest" : stood}`];
  }

  async play() {
    const ui = this.#ui;
    if (this.#view.survivor === null) return ui.narrator.tell("weighing", {}, 1500);
    ui.narrator.note("once_more", {});
    ui.sound("huff");
    await pause(700);
    this.#shown.set({ wolf: "blowing" });
    ui.sound("puff");
    await Promise.all([wobble(ui.find(".survivor")), pause(900)]);
    this.#shown.set({ wolf: "tired" });
    ui.sound("sag");
    await ui.narrator.tell("worn_out", {}, 900);
  }

  /** @type {Required<Finale>["praise"]} */
  praise(seat) {
    const { finished, walls } = this.#view.pigs[seat];
    return finished ? ["houses", { count: 1 }] : [walls.length ? "started" : "played"];
  }

  /**
   * A house with its pig beside it. One with no walls is a heap.
   * @param {number} seat
   * @param {boolean} won
   */
  #house(seat, won) {
    const { pigs, options } = this.#view;
    const pig = this.#ui.pig(seat);
    const { walls } = pigs[seat];
    const house = walls.length
      ? houseArt(walls, options.walls)
      : svg`<g transform=${at(-16, -12, 0.6, 70)}>${pile("straw")}</g><g transform=${at(14, -14, 0.6)}>${pile("sticks")}</g>`;
    return svg`<g class="pig-${pig}">${house}<g transform=${at(50, 8, 0.36)}>${pigFigure(this.#ui.looks(seat), won ? "cheering" : "happy")}</g>
      ${won ? svg`<g class="crown" transform=${at(0, -100, 0.7)}>${emblem("crown")}</g>` : nothing}</g>`;
  }

  /**
   * He tries the houses in the order that they were finished, so any others are still in the queue.
   * @param {number} survivor
   * @param {boolean} revealed
   */
  #stand(survivor, revealed) {
    const { pigs, huff_order } = this.#view;
    const others = [...pigs.keys()].filter((seat) => seat !== survivor);
    const place = (/** @type {number} */ seat) =>
      wasTriedFirst(this.#view)
        ? badge(huff_order.indexOf(seat) + 1, seat === survivor ? GOLD : CREAM)
        : nothing;
    return svg`<path d="M-600 128Q60 84 420 132H1000V900H-600Z" fill="#7fb56a" stroke="none"/>
      ${others.map(
        (seat, n) => svg`<g transform=${at(44 + n * 88, 116, 0.62)}>${this.#house(seat, false)}
          <g transform=${at(-44, -76, 1.1)}>${place(seat)}</g></g>`,
      )}
      <g transform=${at(266, 272, 1.9)}><g class="survivor">${this.#house(survivor, revealed)}</g></g>
      <g transform=${at(196, 140, 1.3)}>${place(survivor)}</g>
      <g transform=${at(66, 284, 0.84)}>${wolfFigure(this.#shown.now.wolf)}</g>${this.#shown.now.wolf === "inhaling" ? nothing : REBOUND}`;
  }

  /**
   * With no huff to decide it, the houses stand side by side with their strengths.
   * @param {boolean} revealed
   */
  #lineUp(revealed) {
    const { pigs } = this.#view;
    const { winners } = this.#ui.position;
    const room = 400 / pigs.length;
    return svg`<path d="M-600 190Q200 150 1000 190V900H-600Z" fill="#7fb56a" stroke="none"/>${pigs.map(
      ({ strength }, seat) => svg`<g transform=${at(room * (seat + 0.44), 200, room / 132)}>
        ${this.#house(seat, revealed && winners.includes(seat))}</g>
        <g transform=${at(room * (seat + 0.44), 252, 1.5)}>${emblem("shield")}<text y="6">${strength}</text></g>`,
    )}`;
  }

  /** @param {boolean} revealed */
  draw(revealed) {
    const { words } = this.#ui;
    const { survivor, pigs } = this.#view;
    const houses = pigs.map(
      (_, seat) => `${words.name(seat)}: ${words.say("house", factsOfHouse(this.#view, seat))}`,
    );
    const scene = survivor === null ? this.#lineUp(revealed) : this.#stand(survivor, revealed);
    return html`<div class="field tableau" role="img" aria-label=${houses.join(". ")}>
      ${dusk}${picture("0 30 400 264", scene)}</div>`;
  }
}
