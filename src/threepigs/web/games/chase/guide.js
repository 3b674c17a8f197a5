/** What the hand points at in a turn of the chase, and the words that go with it. */

import { walkIn } from "./coaching.js";
import { TurnPlanner } from "./turn-planner.js";
import { dangerHere, spaceCalled } from "./view.js";

/** @import { Board, TableUi } from "../../table/ui.js" */
/** @import { PlannedMove } from "./turn-planner.js" */
/** @import { View } from "./view.js" */

export class Guide {
  /** @type {{seq: number, next: PlannedMove, danger: number, useful: string[]} | undefined} */
  #plan;
  /** The least danger that this turn could have ended in, as seen from its start. */
  #safest = 0;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** None unless a player here has a turn to spend. */
  get #current() {
    const { position, controls } = this.#ui;
    /** @type {View} */
    const view = position.view;
    if (view.phase !== "act" || !controls.actions.length) return undefined;
    if (this.#plan?.seq !== position.seq) {
      const planner = new TurnPlanner(view);
      this.#plan = { seq: position.seq, ...planner.best(), useful: planner.useful() };
      if (view.points === view.allowance) this.#safest = this.#plan.danger;
    }
    return this.#plan;
  }

  get useful() {
    return this.#current?.useful ?? [];
  }

  /** @returns {PlannedMove | undefined} */
  get next() {
    const { hints } = this.#ui;
    if (hints.move) return walkIn(hints.line).at(-1) ?? hints.move;
    return this.#isCornered ? undefined : this.#current?.next;
  }

  /** Whether the only way out of the wolf's reach is to take moves back. */
  get #isCornered() {
    const ui = this.#ui;
    const danger = this.#current?.danger ?? 0;
    return !ui.hints.move && danger > this.#safest && ui.isYours(ui.position.take_back);
  }

  get advisesUndo() {
    const { controls, hints, view } = this.#ui;
    if (controls.pending?.kind !== "end") return this.#isCornered;
    if (hints.move) return dangerHere(view) > 0 && !hints.advises(controls.pending);
    return this.#isCornered || (this.#current?.danger ?? 1) < dangerHere(view);
  }

  /** @returns {ReturnType<Board["prompt"]>} */
  prompt() {
    /** @type {View} */
    const view = this.#ui.view;
    const danger = dangerHere(view);
    if (this.advisesUndo) return [this.#ui.controls.pending ? "confirm.danger" : "cornered"];
    if (this.#ui.controls.pending) return [danger ? "confirm.risk" : "confirm.end"];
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
