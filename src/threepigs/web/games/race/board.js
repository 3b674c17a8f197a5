/** The race game's table. */

import { cottage } from "../../art/cottages.js";
import { picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { pipDie } from "../../art/pips.js";
import { wolf, wolfPortrait } from "../../art/wolf.js";
import { namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { Spinner } from "../../table/spinner.js";
import { wolfScene } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ANIMATIONS } from "./animations.js";
import { half, halves, houses } from "./art.js";
import { Counting } from "./counting.js";
import { RaceFinale } from "./finale.js";
import { Track } from "./track.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Odds } from "../../client/coach.js" */
/** @import { Command } from "../../table/buttons.js" */
/** @import { Board, TableUi } from "../../table/ui.js" */
/** @import { Pig, View } from "./view.js" */

/** @implements {Board} */
export class RaceBoard {
  /** @type {Pose | null} */
  wolf = null;
  /** Whether he is facing the house of bricks rather than his spinner. */
  bricks = false;
  /** @type {number | null} */
  victim = null;
  animations = ANIMATIONS;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.ui = ui;
    this.counting = new Counting(ui);
    this.track = new Track(ui, this.counting);
    this.spinner = new Spinner(ui);
  }

  settle() {
    const { phase } = this.ui.view;
    this.wolf = phase.startsWith("spin") ? "sneaking" : null;
    this.bricks = false;
    this.victim = null;
    this.counting.settle();
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    const { view, controls } = this.ui;
    if (controls.pending) return ["confirm.take", { victim: controls.pending.seat }];
    return view.phase === "take" ? ["take", { material: view.spinner }] : [view.phase];
  }

  mover() {
    return this.wolf ? ".spinner button" : ".side :is(.die, .robber)";
  }

  anticipate() {
    if (!this.wolf) this.ui.view.die = null;
  }

  /** @param {Odds} odds */
  illustrate({ code }) {
    if (code === "roll_wolf") return wolfPortrait;
    return code === "roll_wins" ? icon("crown") : halves("straw", 1);
  }

  finale() {
    return new RaceFinale(this.ui);
  }

  /**
   * @param {Pig} pig
   * @param {number} seat
   */
  #player(pig, seat) {
    const { ui } = this;
    const { controls, words, hints } = ui;
    const [take] = controls.offered("take", { seat });
    const hunted = (controls.pending?.seat ?? this.victim) === seat;
    return touchable(
      {
        id: `seat-${seat}`,
        label: words.say("holds", { seat, ...pig.pieces }),
        classes: `player ${seatClasses(ui, seat)}`,
        legal: Boolean(take),
        pressed: take && hunted,
        next:
          Boolean(take) &&
          !controls.pending &&
          take.move === (hints.move ?? controls.actions[0]).move,
        hinted: hints.move?.seat === seat && !hunted,
        onTap: (tap) => (take ? controls.choose(take) : ui.refuse(tap, pig.why_not)),
      },
      html`<span>${namePlate(ui, seat, { mood: hunted ? "worried" : pig.going_home ? "cheering" : undefined })}
        ${houses(pig.pieces)}
        ${hunted ? html`<span class="hunted">${wolfPortrait}</span>` : nothing}</span>`,
    );
  }

  /** @param {string} kind */
  #playing(kind) {
    const { controls } = this.ui;
    const [action] = controls.offered(kind);
    return action ? () => controls.play(action) : null;
  }

  /** @returns {Command[]} */
  commands() {
    const { words, view } = this.ui;
    const hopping = this.counting.commands();
    if (hopping) return hopping;
    if (view.phase === "take")
      return [{ id: "take", picture: icon("yes"), label: words.say("confirm") }];
    const id = this.wolf ? "spin" : "roll";
    const picture = icon(this.wolf ? "spinner" : "dice");
    return [{ id, picture, label: words.say(id), act: this.#playing(id) }];
  }

  #die() {
    const { ui } = this;
    const { die } = ui.view;
    const help = this.counting.dieHelps;
    const roll = this.#playing("roll") ?? help;
    const label = ui.words.say(die ? "die" : "roll", { pips: die });
    return touchable(
      {
        id: "die",
        label: help ? `${label}. ${ui.words.say("count_with_me")}` : label,
        classes: `die ${help ? "quiet" : ""}`,
        legal: Boolean(roll),
        next: Boolean(roll),
        onTap: (tap) => (roll ? roll() : ui.refuse(tap)),
      },
      pipDie(die),
    );
  }

  /** He waits in the die's place, so that it can be seen who is nearly home. */
  #robber() {
    const { ui } = this;
    return html`<div class="robber" data-id="robber" @click=${(/** @type {Event} */ tap) => ui.refuse(tap)}>
      ${wolfPortrait}${half(ui.view.spinner, 0)}</div>`;
  }

  draw() {
    /** @type {View} */
    const { pigs, phase, die } = this.ui.view;
    const numbers = this.counting.numbers([pipDie(die), this.counting.numberedDots()]);
    const facing = this.bricks
      ? picture("-50 -110 100 115", cottage("bricks"))
      : this.spinner.draw(this.#playing("spin"));
    return html`${this.track.draw(this.wolf ? wolfScene(wolf(this.wolf), facing) : numbers)}
      <div class="side"><div>${phase === "take" ? this.#robber() : this.#die()}
        <div class="players">${pigs.map((pig, seat) => this.#player(pig, seat))}</div></div></div>`;
  }
}

/** @param {TableUi} ui */
export function createBoard(ui) {
  return new RaceBoard(ui);
}
