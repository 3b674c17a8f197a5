/** Joins a stage to a lesson's script, as the `Director` does to a live table. Nothing is stored. */

import { ignoreRepeat } from "../input/repeats.js";
import { markChoice } from "./bookmark.js";

/** @import { Action, Entry, Position } from "../app/protocol.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{start: Position, entries: Omit<Entry, "you">[]}} Lesson */

const LEARNER = 0;

/** How many of its moves a lesson has had. It is kept in the history, so a reload goes on from it. */
const progress = () => Number(history.state?.lesson ?? 0);

/** @param {Lesson} lesson */
export function positionIn({ start, entries }) {
  return entries[progress() - 1]?.table ?? start;
}

export class Tutor {
  #entries;
  #stage;

  /**
   * @param {Stage} stage
   * @param {Lesson} lesson
   */
  constructor(stage, { entries }) {
    this.#stage = stage;
    this.#entries = entries.slice(progress());
    stage.you = { seats: [LEARNER], here: [LEARNER], host: false };
    stage.controls.busy = true;
    stage.controls.sender = {
      allows: (moves) => moves.every((move, n) => move === this.#line[n]?.move),
      play: (moves) => this.#advance(moves.length),
      takeBack() {},
    };
  }

  async start() {
    if (!progress()) {
      // Every lesson is the same table, and this one has had no choice made in it yet.
      markChoice(this.#stage.position, []);
      await this.#stage.controls.waitForTap("goal");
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
   * Act out some of the learner's moves, and all that follows until it is their turn again.
   * @param {number} count
   */
  async #advance(count) {
    const stage = this.#stage;
    stage.controls.busy = true;
    stage.hints.exhibit([]);
    stage.narrator.rest();
    for (let n = 0; this.#entries.length && (n < count || !this.#line.length); n++) {
      const [entry] = this.#entries.splice(0, 1);
      await stage.perform(entry, entry.table);
      if (stage.closed) return;
      history.replaceState({ lesson: progress() + 1 }, "");
    }
    stage.controls.busy = false;
    stage.hints.exhibit(this.#line);
    stage.update();
  }
}
