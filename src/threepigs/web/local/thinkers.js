/** The workers in which bots and the coach think. One is kept ready, and any other ends when done. */

import { Python } from "./python.js";

const LONGEST_SECONDS = 120;

export class Thinkers {
  /** @type {Python | null} */
  #idle = null;
  #busy = 0;
  #progress;

  /** @param {(done: number) => void} progress */
  constructor(progress) {
    this.#progress = progress;
  }

  prepare() {
    if (!this.#busy) this.#idle ??= this.#take();
  }

  /**
   * @param {string} question
   * @returns {Promise<string | undefined>} Nothing if the worker dies.
   */
  async think(question) {
    const thinker = this.#take();
    this.#busy++;
    const answer = await thinker.call("think", [question], LONGEST_SECONDS).catch(() => undefined);
    this.#busy--;
    if (this.#idle) thinker.end();
    else if (!thinker.ended) this.#idle = thinker;
    return answer;
  }

  #take() {
    const idle = this.#idle;
    this.#idle = null;
    return idle && !idle.ended ? idle : new Python(false, { progress: this.#progress });
  }
}
