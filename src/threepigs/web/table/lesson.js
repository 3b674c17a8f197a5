/** Joins a table to a lesson's script. Nothing is stored. */

import { ignoreRepeat } from "../input/repeated-taps.js";
import { received, withFields } from "./model.js";
import { saveChoice } from "./tab-storage.js";

/** @import { Action, Entry, Position } from "../base/protocol.js" */
/** @import { Table } from "./model.js" */
/** @import { Source, TableUi } from "./ui.js" */

/** @typedef {{start: Position, entries: Entry[]}} Script */

const LEARNER = 0;

/** How many of its moves a lesson has had. It is kept in the history, so a reload goes on from it. */
const progress = () => Number(history.state?.lesson ?? 0);

/** @param {Script} script */
export function positionIn({ start, entries }) {
  return entries[progress() - 1]?.table ?? start;
}

/** @implements {Source} */
export class Lesson {
  #entries;
  #ui;

  /**
   * @param {TableUi} ui
   * @param {Script} script
   */
  constructor(ui, { entries }) {
    this.#ui = ui;
    this.#entries = entries.slice(progress());
  }

  async start() {
    if (!progress()) {
      // Every lesson is the same table, and this one has had no choice made in it yet.
      saveChoice(this.#ui.position, []);
      await this.#ui.cues.waitForTap("goal");
    }
    ignoreRepeat();
    this.send();
  }

  /** Give the learner's moves, and all that follows until it is their turn again. */
  send() {
    const from = this.#ui.table.outbox.length;
    const next = this.#entries.findIndex(({ seat }, n) => n >= from && seat === LEARNER);
    const entries = this.#entries.splice(0, next < 0 ? Infinity : next);
    const example = entries.length ? [] : this.#line;
    this.#ui.change((/** @type {Table} */ table) =>
      entries.reduce(
        (it, entry) => received(it, entry),
        withFields(table, { outbox: [], example }),
      ),
    );
  }

  shown() {
    history.replaceState({ lesson: progress() + 1 }, "");
    if (this.#ui.table.inbox.length === 1) this.#ui.change(withFields, { example: this.#line });
  }

  /** The learner's next moves, up to the first that is not theirs. */
  get #line() {
    const end = this.#entries.findIndex(({ seat }) => seat !== LEARNER);
    const own = end < 0 ? this.#entries : this.#entries.slice(0, end);
    return own.map(({ move }) => /** @type {Action} */ (move));
  }
}
