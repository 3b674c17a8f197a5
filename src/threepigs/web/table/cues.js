/**
 * Moments that have been decided already, but that wait for a child's tap: a throw, a counted square.
 * One device taps, and tells the others, so that no screen gives the result away.
 */

/** @import { Params } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

/** @typedef {{seq: number, step: number}} Cue */

/** How long other screens wait for one tap, before they go on without it. */
const PATIENCE_MS = 20_000;

/** @type {(one: Cue, other: Cue) => boolean} */
const reaches = (one, other) => (one.seq - other.seq || one.step - other.step) >= 0;

export class Cues {
  /** @type {Cue} Where this screen is. */
  #now = { seq: 0, step: 0 };
  /** @type {Cue} How far the others have said that they are. */
  #heard = { seq: 0, step: 0 };
  /** Up to this `seq`, nothing waits for any tap. */
  #waived = 0;
  #wake = () => {};
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @param {number} seq The entry that is about to be animated. */
  begin(seq) {
    this.#now = { seq, step: 0 };
  }

  /** @param {Cue} cue */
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
    this.#ui.controls.gate?.open();
  }

  /**
   * @param {number} seat Whose tap it is. For a bot, the first person who is there does it.
   * @param {string} code The prompt.
   * @param {Params} params
   */
  async wait(seat, code, params) {
    const ui = this.#ui;
    const { presence, position } = ui;
    const now = { ...this.#now, step: this.#now.step + 1 };
    this.#now = now;
    const isThere = (/** @type {number} */ it) =>
      ui.isYours(it) || presence.status(it) === "connected";
    const tapper = [seat, ...position.seats.keys()].find(isThere);
    if (tapper === undefined || now.seq <= this.#waived) return;
    if (ui.isYours(tapper)) {
      await ui.controls.waitForTap(code, params);
      presence.socket?.say({ type: "cue", seat: tapper, ...now });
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
