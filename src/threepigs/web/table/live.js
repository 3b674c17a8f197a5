/** Joins a table to a live game: sends its outbox, and fills its inbox from the socket. */

import { Refused } from "../base/refused.js";
import { atTable, isSilence, withRetries } from "../client/api.js";
import { TableSocket } from "../client/socket.js";
import { explain } from "../words/words.js";
import { answered, connected, received, withFields } from "./model.js";
import { comingsAndGoings } from "./seats-model.js";
import { saveSeq } from "./tab-storage.js";
import { KnockDialogs } from "./together/knocking.js";
import { showReaction } from "./together/reactions.js";

/** @import { Entry, Position, You } from "../base/protocol.js" */
/** @import { Source, TableUi } from "./ui.js" */

const STALE = 409;

/** @implements {Source} */
export class LiveGame {
  /** @type {TableSocket | undefined} */
  #socket;
  #knocks;
  #onRematch;
  #ui;

  /**
   * @param {TableUi} ui
   * @param {(id: string) => void} onRematch
   */
  constructor(ui, onRematch) {
    this.#ui = ui;
    this.#onRematch = onRematch;
    this.#knocks = new KnockDialogs(ui);
  }

  /** @param {number | undefined} since */
  start(since) {
    const ui = this.#ui;
    this.#socket = new TableSocket(ui.position.id, since, {
      onMessage: (message) => this.#hear(message),
      onDrop: (outage) => ui.change(withFields, { outage }),
      onGone: (failure) => ui.change(withFields, { failure }),
    });
  }

  stop() {
    this.#socket?.stop();
  }

  reconnect() {
    this.#socket?.reconnect();
  }

  /** @param {object} message */
  say(message) {
    this.#socket?.say(message);
  }

  /** One after another, each at the `seq` that the last one left. */
  async send() {
    const ui = this.#ui;
    let { id, seq } = ui.position;
    try {
      while (ui.table.outbox.length) {
        const [body] = ui.table.outbox;
        const path = body.move ? "/moves" : "/take-backs";
        /** @type {Position} */
        const after = await withRetries(() => atTable("POST", id, path, { seq, ...body }));
        seq = after.seq;
        ui.change(answered, after);
      }
    } catch (error) {
      ui.change(withFields, { outbox: [] });
      // Being out of date needs no telling: the entries that were missed are on their way.
      if (error instanceof Refused && error.status === STALE) return;
      if (!isSilence(error)) ui.narrator.remark("not_sent", { reason: explain(error) });
      // Nor does a lost answer, if the socket has brought the move.
      else if ((ui.table.latest ?? 0) <= seq) ui.narrator.remark("unanswered");
    }
  }

  /** @param {Entry} entry */
  shown({ kind, table }) {
    saveSeq(table);
    if (kind === "rematch" && table.rematch) this.#onRematch(table.rematch);
  }

  /** @param {any} message */
  #hear(message) {
    const ui = this.#ui;
    if (message.type === "position") this.#connected(message);
    else if (message.type === "entry") this.#received(message);
    else if (message.type === "presence") this.#counted(message);
    else if (message.type === "cue") ui.cues.hear(message);
    else if (message.type === "reaction") showReaction(ui, message);
    else if (message.type === "knocks") this.#knocks.hear(message.knocks);
  }

  /** @param {{table: Position, latest: number, you: You}} message */
  #connected(message) {
    const ui = this.#ui;
    if (ui.table.latest === null) {
      ui.show(message.table);
      saveSeq(message.table);
    }
    ui.change(connected, message);
    ui.cues.missed(message.latest);
    if (ui.table.skipTo === message.latest) ui.cues.waive(message.latest);
    this.#knocks.hear([]);
  }

  /** @param {Entry} entry */
  #received(entry) {
    const [ui, { seq }] = [this.#ui, entry.table];
    ui.change(received, entry, document.hidden);
    if (ui.table.skipTo === seq || ["seat", "rematch"].includes(entry.kind)) ui.cues.waive(seq);
  }

  /** @param {{seats: number[], watchers: number, minded?: number[]}} presence */
  #counted({ seats: present, watchers, minded = [] }) {
    const [ui, before] = [this.#ui, this.#ui.table];
    ui.change(withFields, { present, watchers, minded });
    for (const { code, seat } of comingsAndGoings(before, ui.table))
      ui.narrator.announce(code, { seat });
  }
}
