/** The team game's finale: the wolf huffs in vain at the bricks, or the pigs run home to Mother. */

import { door } from "../../art/cottages.js";
import { at, GOLD, picture } from "../../art/drawing.js";
import { texture } from "../../art/materials.js";
import { motherPig, pigFigure, pigHead } from "../../art/pigs.js";
import { arranged, cloud } from "../../art/scenery.js";
import { mothersHouse } from "../../art/squares.js";
import { wolfFigure } from "../../art/wolf.js";
import { Store } from "../../base/store.js";
import { animate, pause } from "../../controls/motion.js";
import { html, svg } from "../../vendor/lit-html.js";
import { site } from "./art.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Finale } from "../../table/ending.js" */
/** @import { TableUi } from "../../table/ui.js" */

const MEADOW = svg`<path d="M-600 200Q100 150 1000 196V900H-600Z" fill="#a8d77e" stroke="none"/>${arranged([[cloud, 80, 60, 0.7]])}`;
const STRONGHOLD = svg`<path d="M200 270V140H384V270Z" fill=${texture("bricks")}/>
  <path d="M186 144L232 66H330V44H354V66L398 144Z" fill=${texture("bricks")}/><g transform=${at(292, 270, 1.7)}>${door}</g>`;
const WINDOWS = [
  [292, 178],
  [234, 190],
  [350, 190],
  [262, 106],
  [322, 106],
];

/** @implements {Finale} */
export class TeamFinale {
  #shown = new Store({ pose: /** @type {Pose} */ ("sneaking") });
  #isBuilt;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    const { stopped, winners, view } = ui.position;
    this.#isBuilt = !stopped && winners.length > 0;
    const count = Object.values(view.pieces).filter((held) => held === 3).length;
    /** @type {Finale["reason"]} */
    this.reason = [`finale.${this.#isBuilt ? "built" : stopped ? "stopped" : "home"}`, { count }];
  }

  async play() {
    const ui = this.#ui;
    if (!this.#isBuilt) {
      const told = ui.narrator.tell("ran_home", {}, 1600);
      await animate(ui.find(".home-runners"), { translate: ["-300px 0", "0 0"] }, 1900);
      this.#shown.set({ pose: "tired" });
      return told;
    }
    const told = ui.narrator.tell("huffed", {}, 1600);
    for (const ms of [700, 1100]) {
      this.#shown.set({ pose: "inhaling" });
      ui.sound("huff");
      await pause(ms);
      this.#shown.set({ pose: "blowing" });
      ui.sound("puff");
      await pause(ms);
    }
    await told;
    this.#shown.set({ pose: "tired" });
    ui.sound("sag");
    await pause(600);
  }

  /** @param {[material: string, x: number][]} places */
  #houses(places) {
    const { pieces } = this.#ui.position.view;
    return places.map(
      ([it, x]) => svg`<g transform=${at(x, 184, 0.6)}>${site(it, pieces[it])}</g>`,
    );
  }

  #indoors() {
    const faces = this.#ui.position.seats.map(
      (
        pig,
        n,
      ) => svg`<g transform=${at(WINDOWS[n][0], WINDOWS[n][1])}><circle r="25" fill=${GOLD} stroke-width="4"/>
        <g class="safe-inside" transform=${at(0, 3, 0.46)}>${pigHead(pig, "cheering")}</g></g>`,
    );
    return svg`${this.#houses([
      ["straw", 40],
      ["sticks", 156],
    ])}${STRONGHOLD}${faces}
      <g transform=${at(82, 288, 0.86)}>${wolfFigure(this.#shown.now.pose)}</g>`;
  }

  #atMothers() {
    const pigs = this.#ui.position.seats.map(
      (pig, n) => svg`<g transform=${at(262 - n * 52, 288, 0.56)}>${pigFigure(pig, "happy")}</g>`,
    );
    return svg`${this.#houses([
      ["straw", 86],
      ["sticks", 144],
      ["bricks", 202],
    ])}
      ${arranged([
        [wolfFigure(this.#shown.now.pose), 28, 190, 0.36],
        [mothersHouse, 318, 226, 1.8],
        [motherPig, 336, 286, 0.74],
      ])}
      <g class="home-runners">${pigs}</g>`;
  }

  draw() {
    const label = this.#ui.words.say(...this.reason);
    return html`<div class="field tableau" role="img" aria-label=${label}>
      ${picture("0 0 400 300", [MEADOW, this.#isBuilt ? this.#indoors() : this.#atMothers()])}</div>`;
  }
}
