/** The page's end of a worker that runs Python. */

import { Refused } from "../base/refused.js";
import { pyodideFolder } from "../base/urls.js";
import { expose, wrap } from "../vendor/comlink.js";

/** @typedef {Record<string, (...given: any[]) => any>} Calls What one end offers the other. */

export class Python {
  isReady = false;
  /** @type {Refused | null} Why it has ended, if it has. */
  ended = null;
  /** @type {Set<(why: Refused) => void>} */
  #waiting = new Set();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Calls} */
  #calls = {};
  #starting;

  /**
   * @param {boolean} isHost
   * @param {Calls} handlers
   */
  constructor(isHost, handlers) {
    this.#starting = this.#start(isHost, handlers).catch(this.#failed);
  }

  /** Throws `Refused` if it cannot start. */
  ready() {
    return this.#unlessEnded(() => this.#starting);
  }

  /**
   * Throws `Refused` if the worker ends first.
   * @param {string} name
   * @param {unknown[]} given
   * @param {number} [seconds] After so long the worker is taken for dead.
   */
  async call(name, given, seconds) {
    await this.ready();
    const timer = seconds && setTimeout(() => this.end(), seconds * 1000);
    const calling = () => this.#calls[name](...given).catch(this.#failed);
    return this.#unlessEnded(calling).finally(() => clearTimeout(timer));
  }

  /** @param {string} [code] A worker that had started is silent, and another may take its place. */
  end(code = this.isReady ? "engine.stopped" : "engine.cannot_run") {
    this.ended ??= new Refused(this.isReady ? 0 : 501, { code });
    this.#worker?.terminate();
    for (const fail of this.#waiting) fail(this.ended);
  }

  /**
   * @param {boolean} isHost
   * @param {Calls} handlers
   */
  async #start(isHost, handlers) {
    const lock = `threepigs.worker.${Math.random()}`;
    // Safari gives up the wait when the page is left.
    const locked = () => void navigator.locks.request(lock, () => this.end()).catch(() => {});
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    // An error with no message is a script that did not arrive.
    this.#worker.onerror = ({ message }) => this.end(message ? undefined : "engine.not_fetched");
    expose({ ...handlers, locked }, this.#worker);
    this.#calls = wrap(this.#worker);
    const folder = new URL(String(pyodideFolder), location.href).href;
    this.isReady = await this.#calls.start(folder, lock, isHost);
    if (!this.isReady) this.end("engine.not_fetched");
  }

  /** @param {unknown} error */
  #failed = (error) => {
    console.error(error);
    this.end();
  };

  /**
   * @param {() => Promise<any>} work
   * @returns {Promise<any>}
   */
  #unlessEnded(work) {
    return new Promise((done, fail) => {
      if (this.ended) return fail(this.ended);
      this.#waiting.add(fail);
      work()
        .then(done)
        .finally(() => this.#waiting.delete(fail));
    });
  }
}
