/** What the hand points at in a turn of the chase, and the words that go with it. */

import { walkIn } from "./coaching.js";
import { Errands } from "./errands.js";
import { dangerHere, spaceCalled } from "./view.js";

/** @import { Board, Stage } from "../../table/stage.js" */
/** @import { Deed } from "./errands.js" */
/** @import { View } from "./view.js" */

export class Guide {
  /** @type {{seq: number, next: Deed, danger: number, useful: string[]} | undefined} */
  #plan;
  /** The least danger that this turn could have ended in, as seen from its start. */
  #safest = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** None unless a player here has a turn to spend. */
  get #current() {
    const { position, controls } = this.#stage;
    /** @type {View} */
    const view = position.view;
    if (view.phase !== "act" || !controls.actions.length) return undefined;
    if (this.#plan?.seq !== position.seq) {
      const errands = new Errands(view);
      this.#plan = { seq: position.seq, ...errands.best(), useful: errands.useful() };
      if (view.points === view.options.action_points) this.#safest = this.#plan.danger;
    }
    return this.#plan;
  }

  get useful() {
    return this.#current?.useful ?? [];
  }

  /** @returns {Deed | undefined} */
  get next() {
    const { hints } = this.#stage;
    if (hints.move) return walkIn(hints.line).at(-1) ?? hints.move;
    return this.#isCornered ? undefined : this.#current?.next;
  }

  /** Whether the only way out of the wolf's reach is to take moves back. */
  get #isCornered() {
    const stage = this.#stage;
    const danger = this.#current?.danger ?? 0;
    return !stage.hints.move && danger > this.#safest && stage.isYours(stage.position.take_back);
  }

  get advisesUndo() {
    const { controls, hints, view } = this.#stage;
    if (controls.pending?.kind !== "end") return this.#isCornered;
    if (hints.move) return dangerHere(view) > 0 && !hints.advises(controls.pending);
    return this.#isCornered || (this.#current?.danger ?? 1) < dangerHere(view);
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    /** @type {View} */
    const view = this.#stage.view;
    const danger = dangerHere(view);
    if (this.advisesUndo) return [this.#stage.controls.pending ? "confirm.danger" : "cornered"];
    if (this.#stage.controls.pending) return [danger ? "confirm.risk" : "confirm.end"];
    const { kind, space = "" } = this.next ?? { kind: "end" };
    if (kind === "end") return [danger ? "end.danger" : view.only_end ? "end" : "end.or_more"];
    if (kind !== "step") return [kind, this.next];
    const { home, load } = view.pigs[view.turn];
    const piece = view.pieces.find((it) => it.space === space);
    if (space === home) return [load.length ? "walk.home" : "walk.safe"];
    const exposed = Boolean(spaceCalled(view, space).danger);
    if (piece && (exposed || load.length < view.options.load)) return ["walk.fetch", piece];
    return [danger && !exposed ? "walk.safe" : "walk"];
  }
}
