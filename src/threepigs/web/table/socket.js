/** A table's socket. It notices when it has died, reconnects, and picks up where it left off. */

import { Refused } from "../app/api.js";
import { keepToken, tokenFor, tokens } from "../app/credentials.js";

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
  /** @type {WebSocket | null} */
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
    const base = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${base}/api/v1/tables/${this.#id}/live`);
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#lost());
    socket.onopen = () => this.say({ token: token ?? undefined, since: this.#since });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#failures = 0;
      this.#since = message.table?.seq ?? this.#since;
      this.#after(SILENCE_MS, this.#check);
      this.#listener.onMessage(message);
    };
    socket.onclose = ({ code }) => this.#closed(code, token);
  }

  /** @param {object} message Lost if the socket is down. */
  say(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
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
   */
  #closed(code, token) {
    if (code === GONE) {
      this.stop();
      this.#listener.onGone(new Refused(404, { code: "no_table" }));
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
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    // Browsers let only one socket at a time connect to a host, so a stuck one must be closed too.
    socket.close();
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
