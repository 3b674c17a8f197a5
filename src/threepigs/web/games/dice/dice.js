/** The five dice, and which of them the player is keeping. */

import { icon } from "../../art/icons.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { diePicture } from "./art.js";

/** @import { Stage } from "../../table/stage.js" */
/** @import { View } from "./view.js" */

export class Dice {
  /** @type {Set<number>} */
  kept = new Set();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @returns {View} */
  get #view() {
    return this.#stage.view;
  }

  /** @param {number[]} thrown */
  keepAllBut(thrown) {
    this.kept = new Set([...this.#view.faces.keys()].filter((die) => !thrown.includes(die)));
  }

  /** The move that throws all the dice not being kept, unless there are none. */
  reroll() {
    const dice = [...this.#view.faces.keys()].filter(
      (die) => this.#isFree(die) && !this.kept.has(die),
    );
    return this.#stage.controls.offered("reroll", { dice }).at(0);
  }

  /**
   * A die worth pointing at: one more of the picture being collected, or else of the commonest that
   * would buy something. Roofs come first, since only they win stars. With a hint, it is a die
   * that the player has the other way from the coach.
   */
  suggestion() {
    const { faces, stacks } = this.#view;
    const free = [...faces.keys()].filter((die) => this.#isFree(die));
    const { move } = this.#stage.hints;
    if (move) return free.find((die) => move.dice?.includes(die) === this.kept.has(die));
    const worth = (/** @type {number} */ die) =>
      faces[die] === "roof" ? faces.length : faces.filter((face) => face === faces[die]).length;
    const useful = (/** @type {number} */ die) =>
      stacks.some(({ part, why_not }) => part === faces[die] && !why_not);
    const [model] = this.kept.size
      ? free.filter((die) => this.kept.has(die))
      : free.filter(useful).sort((one, other) => worth(other) - worth(one));
    return free.find((die) => faces[die] === faces[model] && !this.kept.has(die));
  }

  /** @param {number} die */
  #isFree(die) {
    return this.#stage.controls.offered("reroll", { dice: [die] }).length > 0;
  }

  /**
   * @param {MouseEvent} tap
   * @param {number} die
   */
  #tap(tap, die) {
    const stage = this.#stage;
    const [roll] = stage.controls.offered("roll");
    if (roll) return stage.controls.play(roll);
    if (!this.#isFree(die))
      return stage.refuse(tap, this.#view.phase === "keep" ? "wolf_stays" : "rolling_over");
    if (!this.kept.delete(die)) this.kept.add(die);
    stage.controls.pending = null;
    stage.sound("tap");
    stage.update();
  }

  draw() {
    const { words, controls, hints } = this.#stage;
    const { faces, spent, phase } = this.#view;
    const choosing = phase === "keep" || phase === "throw";
    const next = controls.pending ? undefined : this.suggestion();
    return html`<div class="dice-row" role="group" aria-label=${words.say("dice")}>${faces.map(
      (face, die) => {
        const kept = choosing && face !== null && (this.kept.has(die) || face === "wolf");
        return touchable(
          {
            id: `die-${die}`,
            label: words.say(face ? "die" : "die.in_hand", { die, face }),
            classes: `die ${kept ? "kept" : ""} ${spent.includes(die) ? "spent" : ""}`,
            legal: this.#isFree(die),
            pressed: kept,
            next: die === next,
            hinted: face !== "wolf" && hints.move?.dice?.includes(die) === false,
            onTap: (tap) => this.#tap(tap, die),
          },
          html`${diePicture(face)}${kept && face !== "wolf" ? html`<span class="tick">${icon("yes")}</span>` : nothing}`,
        );
      },
    )}</div>`;
  }
}
