/** Keeps the rules' and the coach's answers up to date with a draft. */

import { Refused } from "../../../base/refused.js";
import { redraw } from "../../../base/render.js";
import { request } from "../../../client/api.js";
import { poll } from "../../../client/coach.js";
import { lineOf } from "./draft.js";

/** @import { View } from "../view.js" */
/** @import { Analysis } from "./advice.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {{position: string, view: View}} Read */

/**
 * @param {string} position
 * @returns {Promise<Read>}
 */
export const read = (position) => request("POST", "/positions", { body: { position } });

export class Answers {
  /** @type {Read | null} The last position that was possible, if need be without its dice. */
  latest = null;
  /** @type {Analysis | null} The last stays up while the next is awaited, so that nothing jumps. */
  analysis = null;
  isThinking = false;
  /** @type {unknown} Why there is no more. */
  fault = null;
  /** Whether `latest` has the draft's houses. */
  isScored = false;
  #asked = 0;
  #onRead;

  /** @param {(line: string) => void} onRead */
  constructor(onRead) {
    this.#onRead = onRead;
  }

  /** Whatever is still on its way is no longer wanted. */
  drop() {
    return ++this.#asked;
  }

  /** @param {Draft} draft */
  async about(draft) {
    const number = this.drop();
    const isWanted = () => number === this.#asked;
    const lines = [false, true].map((withDice) => lineOf(draft, withDice));
    [this.isThinking, this.fault, this.isScored] = [true, null, false];
    redraw();
    try {
      // Dice that could not have been thrown do not stop the houses from being scored.
      const [bare, whole] = await Promise.allSettled(
        lines.slice(0, draft.faces.includes(null) ? 1 : 2).map(read),
      );
      if (!isWanted()) return;
      const best = [whole, bare].find((it) => it?.status === "fulfilled");
      if (best?.status === "fulfilled") this.#take(best.value);
      const last = whole ?? bare;
      if (last.status === "rejected") throw last.reason;
      const body = { position: last.value.position };
      const analysis = await poll(() => request("POST", "/analyses", { body }), isWanted);
      if (isWanted()) this.analysis = { ...analysis, view: last.value.view };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (isWanted()) this.fault = error;
    }
    if (!isWanted()) return;
    this.isThinking = false;
    redraw();
  }

  /** @param {Read} found */
  #take(found) {
    [this.latest, this.isScored] = [found, true];
    this.#onRead(found.position);
    redraw();
  }
}
