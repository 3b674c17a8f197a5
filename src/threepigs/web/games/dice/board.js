/** The dice game's table. */

import { standing, times } from "../../art/canvas.js";
import { icon } from "../../art/icons.js";
import { figure } from "../../art/pigs.js";
import { wolf } from "../../art/wolf.js";
import { lair } from "../../table/lair.js";
import { pause, pop } from "../../table/motion.js";
import { commands } from "../../table/pieces.js";
import { Spinner } from "../../table/spinner.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ACTS } from "./acting.js";
import { column, TILE_HEIGHT } from "./art.js";
import { awards } from "./awards.js";
import { illustrate } from "./coaching.js";
import { Dice } from "./dice.js";
import { priceLesson } from "./lessons.js";
import { market } from "./market.js";
import { tally } from "./tally.js";
import { villages } from "./villages.js";

/** @import { Action } from "../../app/protocol.js" */
/** @import { Pose } from "../../art/wolf.js" */
/** @import { Advised } from "../../coach/asking.js" */
/** @import { Board, Stage } from "../../table/stage.js" */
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
  /** True while the stars are counted at the end. */
  counting = false;
  acts = ACTS;
  illustrate = illustrate;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.dice = new Dice(stage);
    this.spinner = new Spinner(stage);
  }

  settle() {
    const { phase } = this.stage.view;
    this.chosen = this.besieged = null;
    this.counting = false;
    this.wolf = phase === "blow" ? "sneaking" : phase === "spin" ? "inhaling" : null;
    if (phase !== "keep" && phase !== "throw") this.dice.kept.clear();
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    const { view, controls } = this.stage;
    if (controls.pending) return [`confirm.${controls.pending.kind}`];
    if (view.phase === "keep") return [view.rolls_left > 1 ? "keep" : "keep.last"];
    if (view.phase === "buy") return [this.chosen ? "place" : view.bought ? "buy.second" : "buy"];
    return [view.phase];
  }

  /** @param {Action} move */
  async foreshow(move) {
    await pause(move.kind === "roll" ? 300 : 650);
    if (move.kind === "buy") await pop(this.stage.find(`[data-id=${move.material}-${move.part}]`));
    if (move.kind !== "reroll") return;
    this.dice.keepAllBut(move.dice);
    this.stage.redraw();
    await pause(700);
  }

  /** @param {Advised} move */
  advise({ kind, dice = [], material, part }) {
    /** @type {View} */
    const { stacks } = this.stage.view;
    if (kind === "reroll" || kind === "stop") this.dice.keepAllBut(dice);
    this.chosen = stacks.find((it) => it.material === material && it.part === part) ?? null;
  }

  considered() {
    return this.dice.reroll() ?? this.stage.controls.offered("stop").at(0);
  }

  /** @param {number} seat */
  tally(seat) {
    return tally(this.stage, seat);
  }

  /**
   * @param {MouseEvent} tap
   * @param {Stack} stack
   */
  #tapStack(tap, stack) {
    const { stage } = this;
    const { controls } = stage;
    const [stop] = controls.offered("stop");
    if (stop && !stack.why_not) return controls.choose(stop);
    const places = controls.offered("buy", { material: stack.material, part: stack.part });
    if (!places.length)
      return stage.refuse(tap, stage.view.phase === "roll" ? "roll_first" : stack.why_not);
    this.chosen = stack;
    controls.pending = null;
    if (places.length === 1) return controls.choose(places[0]);
    stage.sound("tap");
    stage.update();
  }

  #commands() {
    const { stage, dice } = this;
    const { controls, words, hints } = stage;
    /** @type {View} */
    const view = stage.view;
    /** @type {(action: Action | undefined) => (() => void) | null} */
    const throwing = (action) => (action ? () => controls.play(action) : null);
    /** @type {(kind: string, picture: unknown) => import("../../table/pieces.js").Command} */
    const choice = (kind, picture) => {
      const [action] = controls.offered(kind);
      return {
        id: kind,
        picture,
        label: words.say(kind),
        act: action ? () => controls.choose(action) : null,
        next: hints.advises(action),
        hinted: hints.advises(action),
      };
    };
    if (this.wolf) {
      const act = controls.pending ? () => controls.confirm() : null;
      return commands(stage, {
        id: "confirm",
        picture: icon("spinner"),
        label: words.say("spin"),
        act,
      });
    }
    if (view.phase === "buy")
      return commands(stage, { ...choice("done", icon("flag")), quiet: true });
    const next = dice.suggestion() === undefined;
    if (view.phase !== "keep") {
      const [roll] = controls.offered("roll");
      return commands(stage, {
        id: "roll",
        picture: icon("dice"),
        label: words.say("roll"),
        act: throwing(roll),
        next,
      });
    }
    const stop = choice("stop", icon("basket"));
    if (stop.act && !dice.reroll()) return commands(stage, { ...stop, next });
    const picture = html`<span class="rolls-left">${times(view.rolls_left, () => icon("dice"))}</span>`;
    const again = {
      id: "reroll",
      picture,
      label: words.say("reroll"),
      act: throwing(dice.reroll()),
      next: next && !stop.hinted,
      hinted: hints.advises(dice.reroll()),
    };
    return commands(stage, again, [{ ...stop, quiet: true }]);
  }

  #house() {
    if (!this.besieged) return null;
    const { seat, tiles, height } = this.besieged;
    const sky = TILE_HEIGHT * Math.max(3, height);
    return html`<div class="besieged">${standing(`-37 ${-sky} 74 ${sky + 2}`, column(tiles), "column")}
      ${figure(this.stage.pig(seat), this.wolf === "tired" ? "cheering" : "worried")}</div>`;
  }

  draw() {
    const { stage } = this;
    const { controls } = stage;
    const spin =
      controls.pending?.kind === "blow" && !controls.busy ? () => controls.confirm() : null;
    const pose = spin ? "inhaling" : this.wolf;
    const lesson = controls.gate?.code;
    const visit =
      lesson === "intro.market"
        ? priceLesson(stage.view.stacks)
        : (pose || lesson === "intro.wolf") &&
          lair(wolf(pose ?? "sneaking"), this.#house() ?? this.spinner.draw(spin));
    return html`${villages(stage, this.chosen, this.counting)}
      <div class="market ${visit ? "visited" : ""} ${this.besieged ? "blowing" : ""}">
        ${market(stage, this.chosen, (tap, stack) => this.#tapStack(tap, stack))}${awards(stage)}
        ${visit || nothing}</div>
      <div class="tray">${this.dice.draw()}${this.#commands()}</div>`;
  }
}

/** @param {Stage} stage */
export function createBoard(stage) {
  return new DiceBoard(stage);
}
