/** Asking the coach, whenever the bulb wants a hint. */

import { Refused } from "../base/refused.js";
import { atTable } from "../client/api.js";
import { poll } from "../client/coach.js";
import { explain } from "../words/words.js";
import { hinted, wantsHint } from "./hints-model.js";
import { withFields } from "./model.js";

/** @import { TableUi } from "./ui.js" */

export class HintRequests {
  /** @type {{seq: number} | null} */
  #question = null;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  follow() {
    const { table } = this.#ui;
    if (!table.bulb || this.#question?.seq !== table.position.seq) this.#question = null;
    if (!this.#question && wantsHint(table)) this.#ask();
  }

  async #ask() {
    const ui = this.#ui;
    const { id, seq } = ui.position;
    const question = { seq };
    const isWanted = () => this.#question === question && !ui.closed;
    this.#question = question;
    try {
      const hint = await poll(() => atTable("POST", id, "/hints", question), isWanted);
      if (hint) ui.change(hinted, ui.board.model, seq, hint);
    } catch (error) {
      // A newer position is on its way, and will be asked about in its turn.
      if (!isWanted() || (error instanceof Refused && error.code === "stale")) return;
      ui.change(withFields, { bulb: null });
      ui.narrator.remark("hint.failed", { reason: explain(error) });
    }
  }
}
