/** A table's socket. It notices when it has died, reconnects, and picks up where it left off. */

import { Refused } from "../base/refused.js";
import { keepToken, tokenFor, tokens } from "./credentials.js";
import { transport } from "./transport.js";

const BAD_TOKEN = 4401;
const GONE = 4404;
const CROWDED = 4429;
const LONGEST_WAIT_MS = 3000;
/** A socket that has lost its network says nothing of it, so silence is tested with a ping. */
const SILENCE_MS = 10_000;
const ANSWER_MS = 5000;
const STIRRINGS = ["online", "offline", "visibilitychange", "pageshow"];

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} onMessage
 * @property {(why: "reconnecting" | "crowded") => void} onDrop
 * @property {(error: Refused) => void} onGone
 */

export class TableSocket {
  #id;
  #since;
  #listener;
  #failures = 0;
  /** @type {string | null} A key that did not fit. Without it there is still a place to watch from. */
  #misfit = null;
  /** @type {import("./transport.js").Line | null} */
  #socket = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} id
   * @param {number | undefined} since The `seq` to start from; by default, now.
   * @param {Listener} listener
   */
  constructor(id, since, listener) {
    this.#id = id;
    this.#since = since;
    this.#listener = listener;
    for (const type of STIRRINGS) addEventListener(type, this.#check);
    this.reconnect();
  }

  /** Start again, with whatever token this browser has now. */
  reconnect() {
    this.#hangUp();
    const held = tokenFor(this.#id);
    const token = held === this.#misfit ? null : held;
    this.#after(SILENCE_MS, () => this.#lost());
    this.#socket = transport.connect(
      this.#id,
      { token: token ?? undefined, since: this.#since },
      (message) => {
        this.#failures = 0;
        this.#since = message.table?.seq ?? this.#since;
        this.#after(SILENCE_MS, this.#check);
        this.#listener.onMessage(message);
      },
      (code, forGood) => this.#closed(code, token, forGood),
    );
  }

  /** @param {object} message Lost if the socket is down. */
  say(message) {
    this.#socket?.send(message);
  }

  stop() {
    for (const type of STIRRINGS) removeEventListener(type, this.#check);
    this.#hangUp();
  }

  #check = () => {
    if (!this.#socket) return this.reconnect();
    this.say({ type: "ping" });
    this.#after(ANSWER_MS, () => this.#lost());
  };

  /**
   * @param {number} code
   * @param {string | null} token
   * @param {Refused} [forGood]
   */
  #closed(code, token, forGood) {
    if (code === GONE || forGood) {
      this.stop();
      this.#listener.onGone(forGood ?? new Refused(404, { code: "no_table" }));
    } else if (code === BAD_TOKEN) {
      if (token === tokens()[this.#id]) keepToken(this.#id, undefined);
      this.#misfit = token;
      this.reconnect();
    } else this.#lost(code === CROWDED ? "crowded" : "reconnecting");
  }

  /** @param {Parameters<Listener["onDrop"]>[0]} why */
  #lost(why = "reconnecting") {
    this.#hangUp();
    this.#listener.onDrop(why);
    // Unevenly, so that a whole class does not knock at once.
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.reconnect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
