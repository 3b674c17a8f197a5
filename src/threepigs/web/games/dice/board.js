/** The dice game's table. */

import { times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { figure } from "../../art/pigs.js";
import { wolf } from "../../art/wolf.js";
import { isStill, jiggle, pause, pop } from "../../controls/motion.js";
import { ignoreRepeat } from "../../input/repeated-taps.js";
import { Spinner } from "../../table/spinner.js";
import { wolfScene } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ANIMATIONS } from "./animations.js";
import { housePicture } from "./art.js";
import { awards } from "./awards.js";
import { illustrate } from "./coaching.js";
import { Dice } from "./dice.js";
import { DiceFinale } from "./finale.js";
import { roadToTheEnd, stacks } from "./market.js";
import { villages } from "./villages.js";

/** @import { Action } from "../../base/protocol.js" */
/** @import { Pose } from "../../art/wolf.js" */
/** @import { Advised } from "../../client/coach.js" */
/** @import { Command } from "../../table/buttons.js" */
/** @import { Board, TableUi } from "../../table/ui.js" */
/** @import { Stack, Tile, View } from "./view.js" */

export { describe } from "./coaching.js";

/** @implements {Board} */
export class DiceBoard {
  /** @type {Stack | null} The stack that the player has picked up a tile from. */
  chosen = null;
  /** @type {Pose | null} */
  wolf = null;
  /** @type {{seat: number, tiles: Tile[], height: number} | null} The house that he is facing. */
  besieged = null;
  /** True while a tile flies to its house. */
  building = false;
  animations = ANIMATIONS;
  illustrate = illustrate;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.ui = ui;
    this.dice = new Dice(ui);
    this.spinner = new Spinner(ui);
  }

  settle() {
    const { phase } = this.ui.view;
    this.chosen = this.besieged = null;
    this.building = false;
    this.wolf = phase === "blow" ? "sneaking" : phase === "spin" ? "inhaling" : null;
    this.dice.settle();
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    const { view, controls } = this.ui;
    if (controls.pending) return [`confirm.${controls.pending.kind}`];
    if (view.phase === "keep") return [this.#keeping()];
    if (this.ui.hints.move?.kind === "done") return ["done"];
    if (view.phase === "buy") return [this.chosen ? "place" : view.bought ? "buy.second" : "buy"];
    return [view.phase];
  }

  /** The words follow the hand from the dice to the button. */
  #keeping() {
    const { view, hints } = this.ui;
    if (this.dice.suggestion() !== undefined) return view.rolls_left > 1 ? "keep" : "keep.last";
    return hints.move?.kind === "stop" || !this.dice.reroll() ? "stop" : "reroll";
  }

  /** Stopping ends the turn only with dice that buy nothing. */
  advisesUndo() {
    const { controls, hints } = this.ui;
    return controls.pending?.kind === "stop" && !hints.advises(controls.pending);
  }

  mover() {
    if (this.wolf) return ".spinner button";
    return this.chosen ? '.house[aria-pressed="true"]' : ".mat .die:not(.kept)";
  }

  /** @param {Action} move */
  async preview(move) {
    await pause(move.kind === "roll" ? 300 : 650);
    if (move.kind === "buy") await pop(this.ui.find(`[data-id=${move.material}-${move.part}]`));
    if (move.kind !== "reroll") return;
    this.dice.keepAllBut(move.dice);
    this.ui.redraw();
    await pause(700);
  }

  /** @param {Advised} move */
  advise({ kind, dice = [], material, part }) {
    /** @type {View} */
    const { stacks } = this.ui.view;
    this.dice.trying = false;
    this.chosen = null;
    if (!this.ui.remote) return;
    if (kind === "reroll" || kind === "stop") this.dice.keepAllBut(dice);
    this.chosen = stacks.find((it) => it.material === material && it.part === part) ?? null;
  }

  considered() {
    if (!this.dice.trying) return undefined;
    return this.dice.reroll() ?? this.ui.controls.offered("stop").at(0);
  }

  finale() {
    return new DiceFinale(this.ui);
  }

  /**
   * Take a tile off its stack, to be shown where it could go.
   * @param {Stack} stack
   * @param {Action} [place] The only one, if there is no choice to make.
   */
  async pickUp(stack, place) {
    const { ui } = this;
    const { controls, position } = ui;
    const { material, part } = ui.hints.move ?? stack;
    if (controls.isScripted && (material !== stack.material || part !== stack.part))
      return ui.narrator.nudge();
    ignoreRepeat();
    if (!place) ui.sound("tap");
    // The tile is seen to move before the table is laid out afresh round the houses.
    if (!this.chosen && !isStill())
      await jiggle(ui.find(`[data-id=${stack.material}-${stack.part}] > span`));
    if (controls.busy || ui.position !== position) return;
    this.chosen = stack;
    controls.pending = null;
    if (place) controls.choose(place);
    else ui.update();
  }

  /**
   * @param {MouseEvent} tap
   * @param {Stack} stack
   */
  tapStack(tap, stack) {
    const { ui } = this;
    const { controls } = ui;
    const [stop] = controls.offered("stop");
    if (stop && !stack.why_not) return controls.choose(stop);
    const places = controls.offered("buy", { material: stack.material, part: stack.part });
    if (!places.length)
      return ui.refuse(tap, ui.view.phase === "roll" ? "roll_first" : stack.why_not);
    return this.pickUp(stack, places.length > 1 || controls.isScripted ? undefined : places[0]);
  }

  /** @returns {Command[]} */
  commands() {
    const { ui, dice } = this;
    const { controls, words, hints } = ui;
    /** @type {View} */
    const view = ui.view;
    /** @type {(action: Action | undefined) => (() => void) | null} */
    const throwing = (action) => (action ? () => controls.play(action) : null);
    /** @type {(kind: string, picture: unknown) => Command} */
    const choice = (kind, picture) => {
      const [action] = controls.offered(kind);
      const hinted = hints.advises(action);
      const act = action ? () => controls.choose(action) : null;
      return { id: kind, picture, label: words.say(kind), act, next: hinted, hinted };
    };
    if (this.wolf) {
      const act = controls.pending ? () => controls.confirm() : null;
      return [{ id: "confirm", picture: icon("spinner"), label: words.say("spin"), act }];
    }
    if (view.phase === "buy") return [{ ...choice("done", icon("flag")), quiet: true }];
    const next = dice.suggestion() === undefined;
    if (view.phase !== "keep") {
      const act = throwing(controls.offered("roll")[0]);
      return [{ id: "roll", picture: icon("dice"), label: words.say("roll"), act, next }];
    }
    const stop = choice("stop", icon("basket"));
    if (stop.act && !dice.reroll()) return [{ ...stop, next }];
    const again = {
      id: "reroll",
      picture: html`<span class="rolls-left">${times(view.rolls_left, () => icon("dice"))}</span>`,
      label: words.say("reroll"),
      act: throwing(dice.reroll()),
      next: next && !stop.hinted,
      hinted: hints.advises(dice.reroll()),
    };
    return [again, { ...stop, quiet: true }];
  }

  /** What the table is busy with. That part of it gets the room. */
  look() {
    if (this.besieged) return "huffing";
    if (this.wolf) return "hunting";
    if (this.chosen || this.building) return "placing";
    const { phase } = this.ui.view;
    return phase === "over" ? "built" : phase === "buy" ? "buying" : "rolling";
  }

  /** @param {Pose} pose */
  #wolfScene(pose) {
    const { ui, besieged } = this;
    const { controls } = ui;
    const spin = controls.pending && !controls.busy ? () => controls.confirm() : null;
    if (!besieged) return wolfScene(wolf(pose), this.spinner.draw(spin));
    const pig = figure(ui.looks(besieged.seat), pose === "tired" ? "cheering" : "worried");
    return wolfScene(
      wolf(pose),
      html`<div class="besieged">${housePicture(besieged.tiles, besieged.height)}${pig}</div>`,
    );
  }

  draw() {
    const { ui } = this;
    const amongHouses = ["placing", "hunting", "built"].includes(this.look());
    return html`<div class="villages ${amongHouses ? "field" : "side"}">${villages(ui, this.chosen)}</div>
      <div class="counter ${amongHouses ? "side" : "field"} ${this.wolf ? "visited" : ""}">
        <div class="market">${roadToTheEnd(this)}${stacks(this)}${awards(ui)}</div>
        ${this.dice.draw()}${this.wolf ? this.#wolfScene(this.wolf) : nothing}</div>`;
  }
}

/** @param {TableUi} ui */
export function createBoard(ui) {
  return new DiceBoard(ui);
}
