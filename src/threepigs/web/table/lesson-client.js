/** Joins the UI to a lesson's script, as `TableClient` does to a live table. Nothing is stored. */

import { ignoreRepeat } from "../input/repeated-taps.js";
import { saveChoice } from "./tab-storage.js";

/** @import { Action, Entry, Position } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

/** @typedef {{start: Position, entries: Omit<Entry, "you">[]}} Lesson */

const LEARNER = 0;

/** How many of its moves a lesson has had. It is kept in the history, so a reload goes on from it. */
const progress = () => Number(history.state?.lesson ?? 0);

/** @param {Lesson} lesson */
export function positionIn({ start, entries }) {
  return entries[progress() - 1]?.table ?? start;
}

export class LessonClient {
  #entries;
  #ui;

  /**
   * @param {TableUi} ui
   * @param {Lesson} lesson
   */
  constructor(ui, { entries }) {
    this.#ui = ui;
    this.#entries = entries.slice(progress());
    ui.you = { seats: [LEARNER], here: [LEARNER], host: false };
    ui.controls.busy = true;
    ui.controls.sender = {
      allows: (moves) => moves.every((move, n) => move === this.#line[n]?.move),
      play: (moves) => this.#advance(moves.length),
      takeBack() {},
    };
  }

  async start() {
    if (!progress()) {
      // Every lesson is the same table, and this one has had no choice made in it yet.
      saveChoice(this.#ui.position, []);
      await this.#ui.controls.waitForTap("goal");
    }
    ignoreRepeat();
    await this.#advance(0);
  }

  /** The learner's next moves, up to the first that is not theirs. */
  get #line() {
    const end = this.#entries.findIndex(({ seat }) => seat !== LEARNER);
    const own = end < 0 ? this.#entries : this.#entries.slice(0, end);
    return own.map(({ move }) => /** @type {Action} */ (move));
  }

  /**
   * Animate some of the learner's moves, and all that follows until it is their turn again.
   * @param {number} count
   */
  async #advance(count) {
    const ui = this.#ui;
    ui.controls.busy = true;
    ui.hints.exhibit([]);
    ui.narrator.rest();
    for (let n = 0; this.#entries.length && (n < count || !this.#line.length); n++) {
      const [entry] = this.#entries.splice(0, 1);
      await ui.perform(entry, entry.table);
      if (ui.closed) return;
      history.replaceState({ lesson: progress() + 1 }, "");
    }
    ui.controls.busy = false;
    ui.hints.exhibit(this.#line);
    ui.update();
  }
}
