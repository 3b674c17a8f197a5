/**
 * A child's part in moving their pig. At level 1 they follow the glow, at level 2 they say how many
 * dots there are and when to stop, and at level 3 they find the square that they will land on.
 */

import { picture, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { DOTS } from "../../art/pips.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { idOf } from "./view.js";

/** @import { Command } from "../../table/buttons.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { Place, View } from "./view.js" */

export class Counting {
  /** @type {"follow" | "dots" | "hops" | "stop" | "landing" | null} What is being asked. */
  task = null;
  /** @type {string | null} The square to tap. */
  wanted = null;
  /** @type {Map<string, number>} The squares of this move that have been counted. */
  counted = new Map();
  /** Whether the answer is on show. Until then nothing glows that would give it away. */
  isShown = false;
  /** @type {Place[]} */
  #path = [];
  #dotsCounted = 0;
  #isHelping = false;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @param {number} seat */
  level(seat) {
    const { position, remote } = this.#ui;
    const { bot, counting } = position.seats[seat];
    return bot || remote ? 0 : (counting ?? Number(position.settings.count_yourself ?? 0));
  }

  /** Whether this device is the one being asked. */
  get isAsking() {
    return this.task !== null && this.#ui.isYours(this.#ui.view.turn);
  }

  settle() {
    this.counted.clear();
    this.#dotsCounted = 0;
  }

  /**
   * Wait for the right answer, on whichever device gives it.
   * @param {NonNullable<Counting["task"]>} task
   * @param {string} prompt
   * @param {Place[]} path What is left of the move. Its first square is wanted, or to land its last.
   */
  async ask(task, prompt, path) {
    const { cues, view } = this.#ui;
    const square = task === "landing" ? path.at(-1) : task === "dots" ? undefined : path[0];
    Object.assign(this, { task, wanted: square ? idOf(square) : null, isShown: task === "follow" });
    this.#path = path;
    await cues.wait(view.turn, prompt, { count: this.counted.size, pips: view.die });
    Object.assign(this, { task: null, wanted: null });
  }

  /**
   * @param {Event} tap
   * @param {string} id
   */
  tapSquare(tap, id) {
    if (!this.isAsking) return this.#ui.refuse(tap);
    if (id === this.wanted) return this.#answer();
    if (this.task === "landing") return this.#help();
    // A square that has just been counted, tapped again, is no mistake.
    if (this.counted.has(id)) return;
    if (this.task === "dots") return this.#ui.refuse(tap);
    this.#putRight(this.task === "stop" ? "too_far" : "miscounted");
  }

  #answer() {
    if (!this.#isHelping) this.#ui.controls.gate?.open();
  }

  /** @param {string} refusal */
  #putRight(refusal) {
    this.isShown = true;
    this.#ui.narrator.remark(`refusal.${refusal}`);
  }

  /** Count the dots or the squares aloud, one by one, and then show the answer. */
  async #help() {
    const ui = this.#ui;
    const { gate } = ui.controls;
    if (this.#isHelping || !gate) return;
    if (this.isShown) return ui.narrator.nudge();
    this.#isHelping = true;
    await ui.narrator.tell("together", {}, 900);
    const count = this.task === "dots" ? ui.view.die : this.#path.length;
    for (let n = 1; n <= count && ui.controls.gate === gate && !ui.closed; n++) {
      if (this.task === "dots") this.#dotsCounted = n;
      else this.counted.set(idOf(this.#path[n - 1]), n);
      ui.sound("hop", n - 1);
      await ui.narrator.tell("counted", { count: n }, 650);
    }
    this.#isHelping = false;
    if (ui.controls.gate !== gate) return;
    this.isShown = true;
    gate.code += ".shown";
    ui.update();
  }

  /** The die is what to tap for help, so the hand can point without telling. */
  get dieHelps() {
    const isPuzzle = this.task === "dots" || this.task === "landing";
    return this.isAsking && isPuzzle && !this.isShown && !this.#isHelping
      ? () => this.#help()
      : null;
  }

  /** Drawn over the die: a number on each dot that has been counted. */
  numberedDots() {
    const dots = DOTS[this.#ui.view.die ?? 0].slice(0, this.#dotsCounted);
    const numbers = dots.map(
      ([x, y], n) =>
        svg`<circle cx=${x} cy=${y} r="7.5" stroke-width="1"/><text x=${x} y=${y + 4.2}>${n + 1}</text>`,
    );
    return dots.length ? picture("-31 -31 62 62", numbers, "numbered") : nothing;
  }

  /** The numbers to choose among, beside a large die. */
  numbers(/** @type {unknown} */ die) {
    if (!this.isAsking || this.task !== "dots") return nothing;
    const choices = times(6, (n) => {
      const isRight = n + 1 === this.#ui.view.die;
      const isLit = isRight && this.isShown;
      return touchable(
        {
          id: `number-${n + 1}`,
          label: String(n + 1),
          classes: `number ${isLit ? "" : "quiet"}`,
          legal: true,
          next: isLit,
          onTap: () => (isRight ? this.#answer() : this.#help()),
        },
        n + 1,
      );
    });
    return html`<div class="how-many card"><span class="large-die">${die}</span>${choices}</div>`;
  }

  /** @returns {Command[] | null} */
  commands() {
    if (!this.isAsking || (this.task !== "hops" && this.task !== "stop")) return null;
    const { words } = this.#ui;
    const [isThere, { isShown }] = [this.task === "stop", this];
    const hop = () => (isThere ? this.#putRight("too_far") : this.#answer());
    const halt = () => (isThere ? this.#answer() : this.#putRight("too_soon"));
    // The hand would hop on for ever, and be told kindly when that is too far.
    const isHalting = isThere && isShown;
    return [
      {
        id: "hop",
        picture: icon("steps"),
        label: words.say("hop"),
        act: hop,
        next: !isHalting,
        quiet: true,
      },
      {
        id: "halt",
        picture: icon("flag"),
        label: words.say("halt"),
        act: halt,
        next: isHalting,
        quiet: !isHalting,
      },
    ];
  }

  /**
   * How far ahead a square is, for those who cannot see the track. None if it is out of reach.
   * @param {string} id
   */
  stepsTo(id) {
    /** @type {View} */
    const { pigs, turn, track } = this.#ui.view;
    const known = this.#path.findIndex((it) => idOf(it) === id) + 1;
    const [area, square] = id.split("-");
    const last = this.#path.at(-1) ?? pigs[turn].place;
    const round = area === "loop" ? track.length : Infinity;
    const beyond = area === last.area ? Number(square) - last.square : 0;
    const further = beyond < 0 ? beyond + round : beyond;
    const steps = known || (further ? this.#path.length + further : 0);
    return steps >= 1 && steps <= 6 ? steps : 0;
  }
}
