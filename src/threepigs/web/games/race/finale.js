/** The race's finale: the first pig through the door, and then all the others too. */

import { cottage } from "../../art/cottages.js";
import { at, GOLD, picture } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { pigFigure, pigHead } from "../../art/pigs.js";
import { arranged, cloud, oak } from "../../art/scenery.js";
import { safeHouse } from "../../art/squares.js";
import { Store } from "../../base/store.js";
import { animate } from "../../controls/motion.js";
import { namePlate, seatClasses } from "../../table/pieces.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { houses } from "./art.js";

/** @import { Finale } from "../../table/ending.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

const SCENERY = svg`<path d="M-600 200Q100 150 1000 196V900H-600Z" fill="#a8d77e" stroke="none"/>
  ${arranged([
    [cloud, 70, 70, 0.7],
    [oak, 16, 186, 0.8],
    ...["straw", "sticks", "bricks"].map(
      (material, n) =>
        /** @type {[unknown, number, number, number]} */ ([
          cottage(material),
          66 + n * 42,
          184,
          0.44,
        ]),
    ),
  ])}
  <path d="M-600 274H230Q286 274 286 226" stroke="#f3dfae" stroke-width="44"/>
  <g transform=${at(286, 232, 1.85)}>${safeHouse}</g>
  <path d="M250 232V176a36 36 0 0 1 72 0V232Z" fill=${GOLD} stroke-width="5"/>`;
const WINDOWS = [
  [223, 178],
  [349, 178],
  [286, 104],
];
const HURRY = svg`<path d="M-56-70H-84M-54-46H-92M-48-24H-76" stroke-width="5" opacity=".45"/>`;

/** @implements {Finale} */
export class RaceFinale {
  #shown = new Store({ followers: /** @type {"away" | "running" | "indoors"} */ ("away") });
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    /** @type {Finale["reason"]} */
    this.reason = [ui.position.stopped ? "finale.halves" : "finale.first"];
  }

  async play() {
    const ui = this.#ui;
    const { stopped, winners } = ui.position;
    if (stopped) return ui.narrator.tell("counting", {}, 1500);
    ui.narrator.note("safe", { seat: winners[0] });
    const hops = ["-290px 42px", "-200px 20px", "-120px 42px", "-50px 10px", "0 0"];
    await animate(ui.find(".first"), { translate: hops }, 1200, "linear");
    this.#shown.set({ followers: "running" });
    ui.sound("cheer");
    const told = ui.narrator.tell("followed", {}, 1300);
    await animate(
      ui.find(".followers"),
      { translate: ["-300px 0", "0 0", "100px -40px"], opacity: [1, 1, 0] },
      1700,
    );
    this.#shown.set({ followers: "indoors" });
    await told;
  }

  /** @type {Required<Finale>["praise"]} */
  praise(seat) {
    /** @type {number[]} */
    const halves = Object.values(this.#ui.position.view.pigs[seat].pieces);
    const count = halves.filter((it) => it === 2).length;
    return count ? ["houses", { count }] : [halves.some(Boolean) ? "started" : "played"];
  }

  /** @param {boolean} revealed */
  #door(revealed) {
    const ui = this.#ui;
    const { seats, winners, scores } = ui.position;
    const [first] = winners;
    const others = [...seats.keys()]
      .filter((seat) => seat !== first)
      .sort((one, other) => scores[other] - scores[one]);
    const followers = others.map(
      (seat, n) =>
        svg`<g transform=${at(186 - n * 68, 284, 0.5, 10)}>${HURRY}${pigFigure(ui.looks(seat), "happy")}</g>`,
    );
    const { followers: where } = this.#shown.now;
    const faces = WINDOWS.map(
      ([x, y], n) => svg`<g transform=${at(x, y)}><circle r="24" fill=${GOLD} stroke-width="4"/>
        ${where === "indoors" && n < others.length ? svg`<g class="indoors" transform="scale(.44)">${pigHead(ui.looks(others[n]), "cheering")}</g>` : nothing}</g>`,
    );
    const scene = svg`${SCENERY}${faces}
      <g class="first"><g transform=${at(286, 234, 0.6)}>${pigFigure(ui.looks(first), "cheering")}</g></g>
      ${revealed ? svg`<g transform=${at(286, 150, 0.8)}>${emblem("crown")}</g>` : nothing}
      <g class="followers">${where === "running" ? followers : nothing}</g>`;
    return html`<div class="field tableau" role="img" aria-label=${ui.words.say("event.safe", { seat: first })}>
      ${picture("0 0 400 300", scene)}</div>`;
  }

  /**
   * A race that was stopped goes to whoever has most halves.
   * @param {boolean} revealed
   */
  #holdings(revealed) {
    const ui = this.#ui;
    /** @type {View} */
    const { pigs } = ui.position.view;
    return html`<div class="field players">${pigs.map(({ pieces }, seat) => {
      const crowned = revealed && ui.position.winners.includes(seat);
      const score = ui.position.scores[seat];
      return html`<div class="player ${seatClasses(ui, seat)} ${crowned ? "crowned" : ""}" role="img"
        aria-label=${ui.words.say("holds", { seat, ...pieces })}><span>${namePlate(ui, seat, { mood: "happy", crowned, score })}
        ${houses(pieces)}</span></div>`;
    })}</div>`;
  }

  /** @param {boolean} revealed */
  draw(revealed) {
    return this.#ui.position.stopped ? this.#holdings(revealed) : this.#door(revealed);
  }
}
