/** Joins the UI to a live table: sends its players' moves, and animates the log in order. */

import { Refused } from "../base/refused.js";
import { atTable, finishTable, isSilence, withRetries } from "../client/api.js";
import { TableSocket } from "../client/socket.js";
import { explain } from "../words/words.js";
import { saveSeq } from "./tab-storage.js";
import { KnockDialogs } from "./together/knocking.js";
import { showReaction } from "./together/reactions.js";

/** @import { Entry, Position, You } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

/** After missing more entries than this, jump to the present rather than animate them all. */
const LONGEST_CATCH_UP = 60;
const STALE = 409;
const TAKE_BACK_MS = 1800;

export class TableClient {
  seated = false;
  /** @type {string | null} While the socket is down, the message that says so. */
  dropped = null;
  /** @type {Refused | null} */
  gone = null;
  /** @type {Entry[]} */
  #queue = [];
  #performing = false;
  #sending = false;
  /** The newest `seq` known of. The controls stay locked until the UI has caught up with it. */
  #latest = 0;
  #skipTo = 0;
  /** @type {number | null} Who has taken moves back. It is told once, when they have all gone. */
  #tookBack = null;
  /** @type {(id: string) => void} */
  #onRematch = () => {};
  #knocks;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#knocks = new KnockDialogs(ui);
    ui.controls.busy = true;
    ui.controls.sender = {
      play: (moves) =>
        this.#send(
          "/moves",
          moves.map((move) => ({ move })),
        ),
      takeBack: (count) => this.#send("/take-backs", Array(count).fill({})),
    };
  }

  /**
   * @param {number | undefined} since
   * @param {(id: string) => void} onRematch
   */
  start(since, onRematch) {
    const ui = this.#ui;
    this.#onRematch = onRematch;
    ui.presence.socket = new TableSocket(ui.position.id, since, {
      onMessage: (message) => this.#hear(message),
      onDrop: (why) => {
        this.dropped = why;
        this.#unlock();
      },
      onGone: (error) => {
        this.gone = error;
        ui.redraw();
      },
    });
  }

  stop() {
    this.#ui.presence.socket?.stop();
  }

  /** Stop the game where it is, and count. */
  async finish() {
    await finishTable(this.#ui.position.id);
    // The game may have ended by itself, with the telling of it still going on.
    this.#skip(this.#latest);
  }

  /** @param {any} message */
  #hear(message) {
    const ui = this.#ui;
    if (message.you) {
      // The owner's key could play every seat, but must not take a guest's turn by accident.
      const { seats, here } = /** @type {You} */ (message.you);
      ui.you = { ...message.you, seats: seats.filter((seat) => here.includes(seat)) };
    }
    if (message.type === "position") this.#arrive(message.table, message.latest);
    else if (message.type === "entry") this.#enqueue(message);
    else if (message.type === "presence") ui.presence.hear(message);
    else if (message.type === "cue") ui.cues.hear(message);
    else if (message.type === "reaction") showReaction(ui, message);
    else if (message.type === "knocks") this.#knocks.hear(message.knocks);
  }

  /**
   * @param {Position} position
   * @param {number} latest
   */
  #arrive(position, latest) {
    this.dropped = null;
    this.#latest = latest;
    this.#ui.cues.missed(latest);
    this.#knocks.hear([]);
    if (!this.seated) {
      this.seated = true;
      this.#ui.show(position);
      saveSeq(position);
    }
    if (this.#isFarBehind()) this.#skip(latest);
    this.#unlock();
  }

  /** @param {Entry} entry */
  #enqueue(entry) {
    const { seq } = entry.table;
    this.#latest = Math.max(this.#latest, seq);
    this.#queue.push(entry);
    const unheeded = document.hidden || !this.#ui.you.seats.length;
    if (entry.kind === "seat" || entry.kind === "rematch") this.#ui.cues.waive(seq);
    if (entry.kind === "finish" || (unheeded && this.#isFarBehind())) this.#skip(seq);
    this.#performAll();
  }

  /** A table of bots is always far ahead, and is there to be watched. */
  #isFarBehind() {
    const { seq, seats } = this.#ui.position;
    return this.#latest - seq > LONGEST_CATCH_UP && seats.some(({ bot }) => !bot);
  }

  /** @param {number} seq */
  #skip(seq) {
    this.#skipTo = seq;
    this.#ui.cues.waive(seq);
  }

  async #performAll() {
    if (this.#performing) return;
    const ui = this.#ui;
    this.#performing = ui.controls.busy = true;
    for (let entry = this.#queue.shift(); entry && !ui.closed; entry = this.#queue.shift()) {
      try {
        await this.#perform(entry);
      } catch (error) {
        // A stumble in an animation must never cost the game.
        console.error(error);
        ui.show(entry.table);
      }
    }
    this.#performing = false;
    this.#unlock();
  }

  /** @param {Entry} entry */
  async #perform(entry) {
    const ui = this.#ui;
    const { kind, seat, table } = entry;
    if (kind === "move" && table.seq > this.#skipTo) await ui.perform(entry, table);
    else if (kind === "seat" && seat !== null) await ui.reseat(seat, table);
    else ui.show(table);
    saveSeq(table);
    this.#tookBack = kind === "take_back" ? seat : null;
    if (kind === "rematch" && table.rematch) this.#onRematch(table.rematch);
  }

  #unlock() {
    const ui = this.#ui;
    const behind = ui.position.seq < this.#latest;
    ui.controls.busy = this.#sending || this.#performing || behind || this.dropped !== null;
    ui.update();
    if (this.#tookBack === null || ui.controls.busy) return;
    ui.narrator.remark("event.took_back", { seat: this.#tookBack }, TAKE_BACK_MS);
    this.#tookBack = null;
  }

  /**
   * @param {string} path
   * @param {object[]} bodies Sent one after another, each at the `seq` that the last one left.
   */
  async #send(path, bodies) {
    const ui = this.#ui;
    let { seq } = ui.position;
    let failure;
    this.#sending = ui.controls.busy = true;
    ui.narrator.rest();
    try {
      for (const body of bodies) {
        /** @type {Position} */
        const after = await withRetries(() =>
          atTable("POST", ui.position.id, path, { seq, ...body }),
        );
        this.#latest = Math.max(this.#latest, after.seq);
        seq = after.seq;
        if (path === "/take-backs" && after.take_back === null) break;
      }
    } catch (error) {
      // Being out of date needs no telling: the entries that were missed are on their way.
      // Nor does a lost answer, if the socket has brought the move.
      const isStale = error instanceof Refused && error.status === STALE;
      if (!isStale && !(isSilence(error) && this.#latest > seq)) failure = error;
    }
    this.#sending = false;
    this.#unlock();
    if (isSilence(failure)) ui.narrator.remark("unanswered");
    else if (failure) ui.narrator.remark("not_sent", { reason: explain(failure) });
  }
}
