/** The five dice, and which of them the player is keeping. */

import { icon } from "../../art/icons.js";
import { touchable } from "../../table/pieces.js";
import { saveChoice, savedChoice } from "../../table/tab-storage.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { diePicture } from "./art.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

export class Dice {
  /** @type {Set<number>} */
  kept = new Set();
  /** Whether the player has gone against a hint, to try other dice. */
  trying = false;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @returns {View} */
  get #view() {
    return this.#ui.view;
  }

  /** @param {number[]} thrown */
  keepAllBut(thrown) {
    this.kept = new Set([...this.#view.faces.keys()].filter((die) => !thrown.includes(die)));
  }

  /** The position has changed. Dice that were kept in it before a reload or a take-back stay kept. */
  settle() {
    const { position, remote } = this.#ui;
    const { phase } = this.#view;
    if (phase !== "keep" && phase !== "throw") this.kept.clear();
    if (phase !== "keep" || remote) return;
    this.kept = new Set(savedChoice(position) ?? this.kept);
    this.#remember();
  }

  #remember() {
    saveChoice(this.#ui.position, [...this.kept]);
  }

  /** The move that throws all the dice not being kept, unless there are none. */
  reroll() {
    const dice = [...this.#view.faces.keys()].filter(
      (die) => this.#isFree(die) && !this.kept.has(die),
    );
    return this.#ui.controls.offered("reroll", { dice }).at(0);
  }

  /**
   * A die worth pointing at: one more of the picture being collected, or else of the commonest that
   * would buy something. Roofs come first, since only they win stars. With a hint, it is a die
   * that the player has the other way from the coach.
   */
  suggestion() {
    const { faces, stacks } = this.#view;
    const free = [...faces.keys()].filter((die) => this.#isFree(die));
    if (this.#ui.hints.move) return free.find((die) => this.#isHinted(die));
    const worth = (/** @type {number} */ die) =>
      faces[die] === "roof" ? faces.length : faces.filter((face) => face === faces[die]).length;
    const useful = (/** @type {number} */ die) =>
      stacks.some(({ part, why_not }) => part === faces[die] && !why_not);
    const [model] = this.kept.size
      ? free.filter((die) => this.kept.has(die))
      : free.filter(useful).sort((one, other) => worth(other) - worth(one));
    return free.find((die) => faces[die] === faces[model] && !this.kept.has(die));
  }

  /**
   * A hint marks the dice to tap. Where nothing can be tapped, it marks those to keep.
   * @param {number} die
   */
  #isHinted(die) {
    const { hints, remote } = this.#ui;
    const thrown = hints.move?.dice?.includes(die);
    if (this.#view.faces[die] === "wolf") return false;
    return remote ? thrown === false : thrown === this.kept.has(die);
  }

  /** @param {number} die */
  #isFree(die) {
    return this.#ui.controls.offered("reroll", { dice: [die] }).length > 0;
  }

  /**
   * @param {MouseEvent} tap
   * @param {number} die
   */
  #tap(tap, die) {
    const ui = this.#ui;
    const [roll] = ui.controls.offered("roll");
    if (roll) return ui.controls.play(roll);
    if (!this.#isFree(die))
      return ui.refuse(tap, this.#view.phase === "keep" ? "wolf_stays" : "rolling_over");
    if (ui.controls.isScripted && !this.#isHinted(die)) return ui.refuse(tap);
    this.trying ||= !this.#isHinted(die);
    if (!this.kept.delete(die)) this.kept.add(die);
    this.#remember();
    ui.controls.pending = null;
    ui.sound("tap");
    ui.update();
  }

  draw() {
    const { words, controls } = this.#ui;
    const { faces, spent, phase } = this.#view;
    const choosing = phase === "keep" || phase === "throw";
    const next = controls.pending ? undefined : this.suggestion();
    return html`<div class="mat" role="group" aria-label=${words.say("dice")}><div>${faces.map(
      (face, die) => {
        const kept = choosing && face !== null && (this.kept.has(die) || face === "wolf");
        return touchable(
          {
            id: `die-${die}`,
            label: words.say(face ? "die" : "die.in_hand", { die, face }),
            classes: `die ${phase === "keep" ? "" : "quiet"} ${kept ? "kept" : ""} ${spent.includes(die) ? "spent" : ""}`,
            legal: this.#isFree(die) || controls.offered("roll").length > 0,
            pressed: kept,
            next: die === next,
            hinted: this.#isHinted(die),
            onTap: (tap) => this.#tap(tap, die),
          },
          html`${diePicture(face)}${kept && face !== "wolf" ? html`<span class="tick">${icon("yes")}</span>` : nothing}`,
        );
      },
    )}</div></div>`;
  }
}
