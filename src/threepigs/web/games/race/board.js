/** The race game's table. */

import { picture } from "../../art/canvas.js";
import { cottage } from "../../art/cottages.js";
import { icon } from "../../art/icons.js";
import { pipDie } from "../../art/pips.js";
import { wolf, wolfPortrait } from "../../art/wolf.js";
import { lair } from "../../table/lair.js";
import { commands, namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { Spinner } from "../../table/spinner.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ACTS } from "./acting.js";
import { halves } from "./art.js";
import { Track } from "./track.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Odds } from "../../coach/asking.js" */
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
    const { phase, spinner } = this.stage.view;
    this.wolf = phase === "take" ? "inhaling" : phase.startsWith("spin") ? "sneaking" : null;
    if (phase === "take") this.spinner.restOn(spinner);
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

  anticipate() {
    if (!this.wolf) this.stage.view.die = null;
  }

  /** @param {Odds} odds */
  illustrate({ code }) {
    if (code === "roll_wolf") return wolfPortrait;
    return code === "roll_wins" ? icon("crown") : halves("straw", 1);
  }

  /** @param {number} seat */
  tally(seat) {
    /** @type {Pig} */
    const { pieces } = this.stage.view.pigs[seat];
    return html`<span class="houses" role="img" aria-label=${this.stage.words.say("holds", { seat, ...pieces })}>
      ${Object.entries(pieces).map(([material, held]) => halves(material, held))}</span>`;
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
        hinted: hints.move?.seat === seat,
        onTap: (tap) => (take ? controls.choose(take) : stage.refuse(tap, pig.why_not)),
      },
      html`${namePlate(stage, seat, { mood: hunted ? "worried" : pig.going_home ? "cheering" : undefined })}
        <span class="houses">${Object.entries(pig.pieces).map(([material, held]) => halves(material, held))}</span>
        ${hunted ? html`<span class="hunted">${wolfPortrait}</span>` : nothing}`,
    );
  }

  draw() {
    const { stage } = this;
    const { controls, words } = stage;
    /** @type {View} */
    const view = stage.view;
    /** @param {string} kind */
    const playing = (kind) => {
      const [action] = controls.offered(kind);
      return action ? () => controls.play(action) : null;
    };
    const roll = playing("roll");
    const spin = playing("spin");
    const visit =
      this.wolf &&
      lair(
        wolf(this.wolf),
        this.bricks ? picture("-50 -110 100 115", cottage("bricks")) : this.spinner.draw(spin),
      );
    const main =
      view.phase === "take"
        ? { id: "take", picture: icon("yes"), label: words.say("confirm") }
        : this.wolf
          ? { id: "spin", picture: icon("spinner"), label: words.say("spin"), act: spin }
          : { id: "roll", picture: icon("dice"), label: words.say("roll"), act: roll };
    const die = touchable(
      {
        id: "die",
        label: words.say(view.die ? "die" : "roll", { pips: view.die }),
        classes: "die",
        legal: Boolean(roll),
        next: Boolean(roll),
        onTap: (tap) => (roll ? roll() : stage.refuse(tap)),
      },
      pipDie(view.die),
    );
    return html`${this.track.draw(visit ?? nothing)}
      <div class="players">${view.pigs.map((pig, seat) => this.#player(pig, seat))}</div>
      <div class="tray">${die}${commands(stage, main)}</div>`;
  }
}

/** @param {Stage} stage */
export function createBoard(stage) {
  return new RaceBoard(stage);
}
