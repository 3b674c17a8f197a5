/**
 * Moments that have been decided already, but that wait for a child's tap: a throw, a counted square.
 * One device taps, and tells the others, so that no screen gives the result away.
 */

import { setTempo } from "../controls/motion.js";
import { isYours, withFields } from "./model.js";
import { statusOf } from "./seats-model.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

/** @typedef {{seq: number, step: number}} Moment */

/** How long other screens wait for one tap, before they go on without it. */
const PATIENCE_MS = 20_000;
const LAST_STEP = 1000;

/** @type {(one: Moment, other: Moment) => boolean} */
const reaches = (one, other) => (one.seq - other.seq || one.step - other.step) >= 0;

export class Cues {
  /** @type {Moment} Where this screen is. */
  #now = { seq: 0, step: 0 };
  /** @type {Moment} How far the others have said that they are. */
  #heard = { seq: 0, step: 0 };
  /** Up to this `seq`, nothing waits for any tap. */
  #waived = 0;
  #wake = () => {};
  #tapped = () => {};
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @param {number} seq The entry that is about to be animated. */
  begin(seq) {
    this.#now = { seq, step: 0 };
  }

  /** @param {Moment} moment */
  hear({ seq, step }) {
    if (reaches({ seq, step }, this.#heard)) this.#heard = { seq, step };
    if (reaches(this.#heard, this.#now)) this.#wake();
  }

  /** @param {number} seq The others' taps up to here have been missed, or will not come. */
  missed(seq) {
    this.hear({ seq, step: Infinity });
  }

  /** @param {number} seq The table has moved on, so this device's own taps are not needed either. */
  waive(seq) {
    this.#waived = seq;
    this.missed(seq);
    this.answer();
  }

  /**
   * Wait for this device's own tap.
   * @param {string} code The prompt.
   * @param {Params} [params]
   * @returns {Promise<void>}
   */
  waitForTap(code, params = {}) {
    // What a person sets off is theirs to watch, whoever's turn it is.
    setTempo("person");
    this.#ui.change(withFields, { cue: { code, params } });
    return new Promise((done) => {
      this.#tapped = done;
    });
  }

  /** The tap has come. */
  answer() {
    if (!this.#ui.table.cue) return;
    this.#ui.change(withFields, { cue: null });
    this.#tapped();
  }

  /** Let the rest of this move act itself out, here and on the other screens. */
  skip() {
    const [{ seq }, [seat]] = [this.#now, this.#ui.table.you.seats];
    this.#ui.source?.say?.({ type: "cue", seat, seq, step: LAST_STEP });
    this.waive(seq);
  }

  /** Whether this move still waits for taps. */
  get areWanted() {
    return this.#now.seq > this.#waived;
  }

  /**
   * @param {number} seat Whose tap it is. For a bot, the first person who is there does it.
   * @param {string} code The prompt.
   * @param {Params} params
   */
  async wait(seat, code, params) {
    const ui = this.#ui;
    const { table, position } = ui;
    const now = { ...this.#now, step: this.#now.step + 1 };
    this.#now = now;
    const isThere = (/** @type {number} */ it) =>
      isYours(table, it) || statusOf(table, it) === "connected";
    const tapper = [seat, ...position.seats.keys()].find(isThere);
    if (tapper === undefined || now.seq <= this.#waived) return;
    if (isYours(table, tapper)) {
      await this.waitForTap(code, params);
      ui.source?.say?.({ type: "cue", seat: tapper, ...now });
    } else if (!reaches(this.#heard, now)) {
      ui.narrator.note("awaited", { seat: tapper });
      const timer = setTimeout(() => this.missed(now.seq), PATIENCE_MS);
      await new Promise((wake) => {
        this.#wake = () => wake(undefined);
      });
      clearTimeout(timer);
    }
  }
}
