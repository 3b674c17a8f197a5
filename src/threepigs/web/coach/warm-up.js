/** Finds out whether an expert robot is slow to move because its engine is still being compiled. */

import { request } from "../app/api.js";

/** @import { Stage } from "../table/stage.js" */

export class WarmUp {
  #ready = false;
  #asked = -1;
  /** The `seq` at which the robot was found to be waiting. */
  #heldAt = -1;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** For a table that is waiting for its next move. The stage is updated if the answer changes. */
  holdsUpTheGame() {
    const { seq, seats, to_move } = this.#stage.position;
    if (!this.#ready && this.#asked !== seq && seats[to_move ?? -1]?.bot === "expert")
      this.#ask(seq);
    return this.#heldAt === seq;
  }

  /** @param {number} seq */
  async #ask(seq) {
    const stage = this.#stage;
    this.#asked = seq;
    const answer = await request("GET", `/games/${stage.position.game}/coach`).catch(() => ({}));
    this.#ready = answer.status === "ready";
    if (answer.status !== "getting_ready" || stage.position.seq !== seq) return;
    this.#heldAt = seq;
    stage.update();
    stage.narrator.repeat();
  }
}
