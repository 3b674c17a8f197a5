/** Joins a stage to a live table: sends its players' moves, and acts out the log in order. */

import { atTable, finishTable, Refused } from "../app/api.js";
import { explain } from "../app/words.js";
import { showReaction } from "../together/reactions.js";
import { markPlace } from "./bookmark.js";
import { Line } from "./live.js";

/** @import { Entry, Position, You } from "../app/protocol.js" */
/** @import { Stage } from "./stage.js" */

/** After missing more entries than this, jump to the present rather than act them all out. */
const LONGEST_CATCH_UP = 60;
const STALE = 409;
const TAKE_BACK_MS = 1800;

export class Director {
  seated = false;
  /** @type {string | null} While the socket is down, the message that says so. */
  dropped = null;
  /** @type {Refused | null} */
  gone = null;
  /** @type {Entry[]} */
  #queue = [];
  #performing = false;
  #sending = false;
  /** The newest `seq` known of. The controls stay locked until the stage has caught up with it. */
  #latest = 0;
  #skipTo = 0;
  /** @type {number | null} Who has taken moves back. It is told once, when they have all gone. */
  #tookBack = null;
  /** @type {(id: string) => void} */
  #onRematch = () => {};
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.controls.busy = true;
    stage.controls.sender = {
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
    const stage = this.#stage;
    this.#onRematch = onRematch;
    stage.company.line = new Line(stage.position.id, since, {
      onMessage: (message) => this.#hear(message),
      onDrop: (why) => {
        this.dropped = why;
        this.#unlock();
      },
      onGone: (error) => {
        this.gone = error;
        stage.redraw();
      },
    });
  }

  stop() {
    this.#stage.company.line?.stop();
  }

  /** Stop the game where it is, and count. */
  async finish() {
    await finishTable(this.#stage.position.id);
    // The game may have ended by itself, with the telling of it still going on.
    this.#skip(this.#latest);
  }

  /** @param {any} message */
  #hear(message) {
    const stage = this.#stage;
    if (message.you) {
      // The owner's key could play every seat, but must not take a guest's turn by accident.
      const { seats, here } = /** @type {You} */ (message.you);
      stage.you = { ...message.you, seats: seats.filter((seat) => here.includes(seat)) };
    }
    if (message.type === "position") this.#arrive(message.table, message.latest);
    else if (message.type === "entry") this.#enqueue(message);
    else if (message.type === "presence") stage.company.hear(message);
    else if (message.type === "cue") stage.cues.hear(message);
    else if (message.type === "reaction") showReaction(stage, message);
  }

  /**
   * @param {Position} position
   * @param {number} latest
   */
  #arrive(position, latest) {
    this.dropped = null;
    this.#latest = latest;
    this.#stage.cues.missed(latest);
    if (!this.seated) {
      this.seated = true;
      this.#stage.show(position);
      markPlace(position);
    }
    if (this.#isFarBehind()) this.#skip(latest);
    this.#unlock();
  }

  /** @param {Entry} entry */
  #enqueue(entry) {
    const { seq } = entry.table;
    this.#latest = Math.max(this.#latest, seq);
    this.#queue.push(entry);
    const unheeded = document.hidden || !this.#stage.you.seats.length;
    if (entry.kind === "seat" || entry.kind === "rematch") this.#stage.cues.waive(seq);
    if (entry.kind === "finish" || (unheeded && this.#isFarBehind())) this.#skip(seq);
    this.#performAll();
  }

  /** A table of bots is always far ahead, and is there to be watched. */
  #isFarBehind() {
    const { seq, seats } = this.#stage.position;
    return this.#latest - seq > LONGEST_CATCH_UP && seats.some(({ bot }) => !bot);
  }

  /** @param {number} seq */
  #skip(seq) {
    this.#skipTo = seq;
    this.#stage.cues.waive(seq);
  }

  async #performAll() {
    if (this.#performing) return;
    const stage = this.#stage;
    this.#performing = stage.controls.busy = true;
    for (let entry = this.#queue.shift(); entry && !stage.closed; entry = this.#queue.shift()) {
      try {
        await this.#perform(entry);
      } catch (error) {
        // A stumble in the acting must never cost the game.
        console.error(error);
        stage.show(entry.table);
      }
    }
    this.#performing = false;
    this.#unlock();
  }

  /** @param {Entry} entry */
  async #perform(entry) {
    const stage = this.#stage;
    const { kind, seat, table } = entry;
    if (kind === "move" && table.seq > this.#skipTo) await stage.perform(entry, table);
    else if (kind === "seat" && seat !== null) await stage.reseat(seat, table);
    else stage.show(table);
    markPlace(table);
    this.#tookBack = kind === "take_back" ? seat : null;
    if (kind === "rematch" && table.rematch) this.#onRematch(table.rematch);
  }

  #unlock() {
    const stage = this.#stage;
    const behind = stage.position.seq < this.#latest;
    stage.controls.busy = this.#sending || this.#performing || behind || this.dropped !== null;
    stage.update();
    if (this.#tookBack === null || stage.controls.busy) return;
    stage.narrator.remark("event.took_back", { seat: this.#tookBack }, TAKE_BACK_MS);
    this.#tookBack = null;
  }

  /**
   * @param {string} path
   * @param {object[]} bodies Sent one after another, each at the `seq` that the last one left.
   */
  async #send(path, bodies) {
    const stage = this.#stage;
    let { seq } = stage.position;
    let failure;
    this.#sending = stage.controls.busy = true;
    stage.narrator.rest();
    try {
      for (const body of bodies) {
        /** @type {Position} */
        const after = await atTable("POST", stage.position.id, path, { seq, ...body });
        this.#latest = Math.max(this.#latest, after.seq);
        seq = after.seq;
        if (path === "/take-backs" && after.take_back === null) break;
      }
    } catch (error) {
      // Being out of date needs no telling: the entries that were missed are on their way.
      if (!(error instanceof Refused && error.status === STALE)) failure = explain(error);
    }
    this.#sending = false;
    this.#unlock();
    if (failure) stage.narrator.remark("not_sent", { reason: failure });
  }
}
