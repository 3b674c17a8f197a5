/** The race game's table. */

import { picture } from "../../art/canvas.js";
import { cottage } from "../../art/cottages.js";
import { icon } from "../../art/icons.js";
import { pipDie } from "../../art/pips.js";
import { wolf, wolfPortrait } from "../../art/wolf.js";
import { lair } from "../../table/lair.js";
import { namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { Spinner } from "../../table/spinner.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ACTS } from "./acting.js";
import { half, halves, houses } from "./art.js";
import { Homecoming } from "./finale.js";
import { Track } from "./track.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Odds } from "../../coach/asking.js" */
/** @import { Command } from "../../table/buttons.js" */
/** @import { Board, Stage } from "../../table/stage.js" */
/** @import { Pig, View } from "./view.js" */

/** @implements {Board} */
export class RaceBoard {
  /** @type {Pose | null} */
  wolf = null;
  /** Whether he is facing the house of bricks rather than his spinner. */
  bricks = false;
  /** @type {number | null} */
  victim = null;
  acts = ACTS;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.track = new Track(stage);
    this.spinner = new Spinner(stage);
  }

  settle() {
    const { phase } = this.stage.view;
    this.wolf = phase.startsWith("spin") ? "sneaking" : null;
    this.bricks = false;
    this.victim = null;
    this.track.counted.clear();
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    const { view, controls } = this.stage;
    if (controls.pending) return ["confirm.take", { victim: controls.pending.seat }];
    return view.phase === "take" ? ["take", { material: view.spinner }] : [view.phase];
  }

  mover() {
    return this.wolf ? ".spinner button" : ".side :is(.die, .robber)";
  }

  anticipate() {
    if (!this.wolf) this.stage.view.die = null;
  }

  /** @param {Odds} odds */
  illustrate({ code }) {
    if (code === "roll_wolf") return wolfPortrait;
    return code === "roll_wins" ? icon("crown") : halves("straw", 1);
  }

  finale() {
    return new Homecoming(this.stage);
  }

  /**
   * @param {Pig} pig
   * @param {number} seat
   */
  #player(pig, seat) {
    const { stage } = this;
    const { controls, words, hints } = stage;
    const [take] = controls.offered("take", { seat });
    const hunted = (controls.pending?.seat ?? this.victim) === seat;
    return touchable(
      {
        id: `seat-${seat}`,
        label: words.say("holds", { seat, ...pig.pieces }),
        classes: `player ${seatClasses(stage, seat)}`,
        legal: Boolean(take),
        pressed: take && hunted,
        next:
          Boolean(take) &&
          !controls.pending &&
          take.move === (hints.move ?? controls.actions[0]).move,
        hinted: hints.move?.seat === seat && !hunted,
        onTap: (tap) => (take ? controls.choose(take) : stage.refuse(tap, pig.why_not)),
      },
      html`<span>${namePlate(stage, seat, { mood: hunted ? "worried" : pig.going_home ? "cheering" : undefined })}
        ${houses(pig.pieces)}
        ${hunted ? html`<span class="hunted">${wolfPortrait}</span>` : nothing}</span>`,
    );
  }

  /** @param {string} kind */
  #playing(kind) {
    const { controls } = this.stage;
    const [action] = controls.offered(kind);
    return action ? () => controls.play(action) : null;
  }

  /** @returns {Command[]} */
  commands() {
    const { words, view } = this.stage;
    if (view.phase === "take")
      return [{ id: "take", picture: icon("yes"), label: words.say("confirm") }];
    const id = this.wolf ? "spin" : "roll";
    const picture = icon(this.wolf ? "spinner" : "dice");
    return [{ id, picture, label: words.say(id), act: this.#playing(id) }];
  }

  #die() {
    const { stage } = this;
    const { die } = stage.view;
    const roll = this.#playing("roll");
    return touchable(
      {
        id: "die",
        label: stage.words.say(die ? "die" : "roll", { pips: die }),
        classes: "die",
        legal: Boolean(roll),
        next: Boolean(roll),
        onTap: (tap) => (roll ? roll() : stage.refuse(tap)),
      },
      pipDie(die),
    );
  }

  /** He waits in the die's place, so that it can be seen who is nearly home. */
  #robber() {
    const { stage } = this;
    return html`<div class="robber" data-id="robber" @click=${(/** @type {Event} */ tap) => stage.refuse(tap)}>
      ${wolfPortrait}${half(stage.view.spinner, 0)}</div>`;
  }

  draw() {
    /** @type {View} */
    const { pigs, phase } = this.stage.view;
    const facing = this.bricks
      ? picture("-50 -110 100 115", cottage("bricks"))
      : this.spinner.draw(this.#playing("spin"));
    return html`${this.track.draw(this.wolf ? lair(wolf(this.wolf), facing) : nothing)}
      <div class="side"><div>${phase === "take" ? this.#robber() : this.#die()}
        <div class="players">${pigs.map((pig, seat) => this.#player(pig, seat))}</div></div></div>`;
  }
}

/** @param {Stage} stage */
export function createBoard(stage) {
  return new RaceBoard(stage);
}
