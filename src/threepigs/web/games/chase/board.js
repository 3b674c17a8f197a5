/** The chase game's table. */

import { pause } from "../../table/motion.js";
import { html } from "../../vendor/lit-html.js";
import { ACTS } from "./acting.js";
import { housePicture } from "./art.js";
import { illustrate, walkIn } from "./coaching.js";
import { describeHouse, players } from "./players.js";
import { huffing, picking } from "./scenes.js";
import { suggestion } from "./suggestion.js";
import { tray } from "./tray.js";
import { percent } from "./view.js";
import { wood } from "./wood.js";

/** @import { Action, GameEvent } from "../../app/protocol.js" */
/** @import { Board, Stage } from "../../table/stage.js" */
/** @import { Space, View } from "./view.js" */

export { describe } from "./coaching.js";

/** @implements {Board} */
export class ChaseBoard {
  /** @type {{space?: string, material?: string} | null} A tapped thing that has two uses. */
  chosen = null;
  /** @type {import("./scenes.js").Huff | null} */
  huff = null;
  acts = ACTS;
  illustrate = illustrate;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  settle() {
    this.chosen = null;
    if (this.stage.view.phase !== "huff") this.huff = null;
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    const { pending } = this.stage.controls;
    /** @type {View} */
    const view = this.stage.view;
    if (view.phase === "pick") return pending ? ["confirm.pick", { kind: pending.pig }] : ["pick"];
    const pig = view.pigs[view.turn];
    const danger = view.spaces.find(({ space }) => space === pig.space)?.danger;
    if (pending) return danger ? ["confirm.danger", { percent: percent(danger) }] : ["confirm.end"];
    if (this.chosen) return [this.chosen.space ? "walk_or_gather" : "carried"];
    const next = suggestion(this.stage);
    if (next === "end") return [view.only_end ? "end" : "end.or_more"];
    if (next === "build" || next === "gather") return [next];
    return [pig.load.length ? "walk.laden" : "walk"];
  }

  /** @param {Action} move */
  foreshow(move) {
    return pause(move.kind === "step" ? 120 : 550);
  }

  advise() {
    this.chosen = null;
  }

  considered() {
    return walkIn(this.stage.hints.line).at(-1);
  }

  /** @param {GameEvent[]} events */
  anticipate([{ type, seat, space }]) {
    if (type === "huffed") this.faceHouse(seat);
    if (type === "scattered") this.stage.hints.exhibit([{ move: "", kind: type, space }]);
  }

  /**
   * Bring the wolf to a seat's house, with his dice still to throw.
   * @param {number} seat
   */
  faceHouse(seat) {
    this.stage.view.turn = seat;
    this.huff = { seat, pose: "sneaking", dice: [null, null], total: null };
    return this.huff;
  }

  /** @param {number} seat */
  tally(seat) {
    const { stage } = this;
    return html`<span class="term large" role="img" aria-label=${describeHouse(stage, seat)}>
      ${housePicture(stage.view.pigs[seat].walls, stage.view.options.walls)}</span>`;
  }

  /**
   * Tap a thing to be asked what to do with it, and again to put it down.
   * @param {NonNullable<ChaseBoard["chosen"]>} thing
   */
  pickOut(thing) {
    this.chosen = JSON.stringify(thing) === JSON.stringify(this.chosen) ? null : thing;
    this.stage.controls.pending = null;
    this.stage.sound("tap");
    this.stage.update();
  }

  /**
   * @param {MouseEvent} tap
   * @param {Space} target
   */
  #tapSpace(tap, { space, route, why_not }) {
    const { stage } = this;
    const { controls } = stage;
    /** @type {View} */
    const view = stage.view;
    const [gather] = controls.offered("gather", { space });
    const steps = (controls.actions.length && route) || [];
    if (gather && steps.length) return this.pickOut({ space });
    if (gather) return controls.play(gather);
    if (steps.length) return controls.play(...steps);
    const pig = view.pigs[view.turn];
    if (space !== pig.space) return stage.refuse(tap, why_not);
    const [build] = controls.offered("build");
    if (build) return controls.play(build);
    const obstacle =
      space === pig.home ? view.carried.at(0) : view.pieces.find((it) => it.space === space);
    stage.refuse(tap, obstacle?.why_not ?? why_not);
  }

  draw() {
    const { stage, chosen, huff } = this;
    const { controls, view } = stage;
    const next =
      view.phase === "act" && controls.actions.length && !controls.pending && !chosen
        ? suggestion(stage)
        : null;
    const scene = huff
      ? huffing(stage, huff)
      : view.phase === "pick"
        ? picking(stage)
        : wood(stage, next, chosen?.space ?? null, (tap, space) => this.#tapSpace(tap, space));
    return html`<div class="clearing ${huff || view.phase === "pick" ? "" : "wooded"}">${scene}</div>${players(stage)}${tray(this, next)}`;
  }
}

/** @param {Stage} stage */
export function createBoard(stage) {
  return new ChaseBoard(stage);
}
