/** The chase game's table. */

import { pause } from "../../controls/motion.js";
import { html } from "../../vendor/lit-html.js";
import { ANIMATIONS } from "./animations.js";
import { illustrate } from "./coaching.js";
import { commands } from "./commands.js";
import { ChaseFinale } from "./finale.js";
import { Guide } from "./guide.js";
import { inventory } from "./inventory.js";
import { players } from "./players.js";
import { huffing, picking } from "./scenes.js";
import { wood } from "./wood.js";

/** @import { Action, GameEvent } from "../../base/protocol.js" */
/** @import { Board, TableUi } from "../../table/ui.js" */
/** @import { Space, View } from "./view.js" */

export { describe } from "./coaching.js";

/** @implements {Board} */
export class ChaseBoard {
  /** @type {{space?: string, material?: string} | null} A tapped thing that has two uses. */
  chosen = null;
  /** @type {import("./scenes.js").Huff | null} */
  huff = null;
  /** @type {string | null} Where the pig has been told to walk to. */
  heading = null;
  animations = ANIMATIONS;
  illustrate = illustrate;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.ui = ui;
    this.guide = new Guide(ui);
  }

  settle() {
    const { phase, pigs, turn } = this.ui.view;
    this.chosen = null;
    if (pigs[turn].space === this.heading) this.heading = null;
    if (phase !== "huff") this.huff = null;
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    const { pending } = this.ui.controls;
    /** @type {View} */
    const view = this.ui.view;
    if (view.phase === "pick") return pending ? ["confirm.pick", { kind: pending.pig }] : ["pick"];
    if (this.chosen?.space) return ["walk_or_gather"];
    if (this.chosen) {
      const use = this.commands().find(({ next }) => next);
      return [use?.id ?? "carried", this.chosen];
    }
    return this.guide.prompt();
  }

  interrupts() {
    return this.chosen !== null;
  }

  advisesUndo() {
    return !this.chosen && this.guide.advisesUndo;
  }

  mover() {
    return ".runner.active";
  }

  /** @param {Action} move */
  preview(move) {
    return pause(move.kind === "step" ? 120 : 550);
  }

  advise() {
    this.chosen = null;
  }

  /** The odds that matter are those for where the turn ends, not for a space on the way. */
  considered() {
    return this.ui.hints.line.at(-1);
  }

  /** @param {GameEvent[]} events */
  anticipate([{ type, seat, space }]) {
    if (type === "huffed") this.faceHouse(seat);
    if (type === "scattered") this.ui.hints.exhibit([{ move: "", kind: type, space }]);
  }

  /**
   * Bring the wolf to a seat's house, with his dice still to throw.
   * @param {number} seat
   */
  faceHouse(seat) {
    this.ui.view.turn = seat;
    this.huff = { seat, pose: "sneaking", dice: [null, null], total: null };
    return this.huff;
  }

  finale() {
    return new ChaseFinale(this.ui);
  }

  commands() {
    return commands(this);
  }

  /** @param {Space} space */
  walkTo({ space, route }) {
    this.heading = space;
    this.ui.controls.play(...(route ?? []));
  }

  /**
   * Tap a thing to be asked what to do with it, and again to put it down.
   * @param {NonNullable<ChaseBoard["chosen"]>} thing
   */
  pickOut(thing) {
    this.chosen = JSON.stringify(thing) === JSON.stringify(this.chosen) ? null : thing;
    this.ui.controls.pending = null;
    this.ui.sound("tap");
    this.ui.update();
  }

  /**
   * @param {MouseEvent} tap
   * @param {Space} target
   */
  tapSpace(tap, target) {
    const { space, route, why_not } = target;
    const { ui } = this;
    const { controls } = ui;
    /** @type {View} */
    const view = ui.view;
    const [gather] = controls.offered("gather", { space });
    const steps = (controls.actions.length && route) || [];
    if (gather && steps.length) return this.pickOut({ space });
    if (gather) return controls.play(gather);
    if (steps.length) return this.walkTo(target);
    const pig = view.pigs[view.turn];
    if (space !== pig.space) return ui.refuse(tap, why_not);
    const builds = controls.offered("build");
    const build =
      builds.find(({ material }) => material === this.guide.next?.material) ?? builds[0];
    if (build) return controls.play(build);
    const obstacle =
      space === pig.home ? view.carried.at(0) : view.pieces.find((it) => it.space === space);
    ui.refuse(tap, obstacle?.why_not ?? why_not);
  }

  look() {
    return this.huff ? "huffing" : this.ui.view.phase === "pick" ? "picking" : "roaming";
  }

  draw() {
    const { ui, huff } = this;
    const scene = huff ? huffing(ui, huff) : this.look() === "picking" ? picking(ui) : wood(this);
    return html`<div class="field clearing">${scene}</div>
      <div class="side">${players(ui)}${inventory(this)}</div>`;
  }
}

/** @param {TableUi} ui */
export function createBoard(ui) {
  return new ChaseBoard(ui);
}
