/** When a table's lines are said, and in which words. Nothing waits for it: late lines are dropped. */

import { hasRecordings } from "../audio/recordings.js";
import { hush, quiet, speak } from "../audio/speech.js";
import { recall, remember } from "../base/storage.js";
import { another, isWornOut, wordingsOf } from "./wordings-model.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { Message } from "../client/coach.js" */
/** @import { TableUi } from "./ui.js" */

/** @type {Map<string, string>} The wording that each line last had, at any table. */
const lastSaid = new Map();

export class Voice {
  #queue = Promise.resolve();
  /** Changes when what was waiting to be said is no longer wanted. */
  #era = 0;
  /** @type {Message | null} */
  #saying = null;
  #hasCalled = false;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @param {Message} line In place of all that is being said, or waiting. */
  now(line) {
    this.#era++;
    return this.#say(line);
  }

  /**
   * After whatever is being said.
   * @param {Message} line
   * @param {() => boolean} isStillWanted
   */
  soon(line, isStillWanted) {
    const era = this.#era;
    this.#queue = this.#queue
      .then(quiet)
      .then(() => (era === this.#era && isStillWanted() ? this.#say(line) : undefined));
    return this.#queue;
  }

  /** @param {Message | null} line Stop it, if it is being said. */
  cut(line) {
    if (line && line === this.#saying) hush();
  }

  /**
   * Count a routine line as met by the child whose turn it is.
   * @param {Message} line
   * @param {"prompt" | "news"} kind
   * @returns {Message | null} The line, its short form, or nothing.
   */
  forThisChild(line, kind) {
    const { words, view, table } = this.#ui;
    if (table.kind !== "live" || !words.has(`${line.code}.v2`)) return line;
    const [name, key] = [`heard.${this.#ui.looks(view.turn).own ?? ""}`, words.game + line.code];
    const heard = recall(name, /** @type {import("./wordings-model.js").Heard} */ ({}));
    remember(name, { ...heard, [key]: (heard[key] ?? 0) + 1 });
    if (!isWornOut(heard[key] ?? 0, kind)) return line;
    return words.has(`${line.code}.brief`) ? { ...line, code: `${line.code}.brief` } : null;
  }

  /** @param {Message} line */
  async #say(line) {
    const { words, closed } = this.#ui;
    if (closed) return;
    const wordings = wordingsOf(line.code, (it) => words.has(it));
    const params = this.#withColour(line.params);
    const code = another(this.#afterCall(wordings, params), lastSaid.get(line.code), Math.random());
    this.#hasCalled = line.code === "say.call";
    lastSaid.set(line.code, code);
    this.#saying = line;
    await speak(code, params, words);
    if (this.#saying === line) this.#saying = null;
  }

  /**
   * A pig that has just been called is not named again. Recordings name nobody anyway.
   * @param {string[]} wordings
   * @param {Params} params
   */
  #afterCall(wordings, params) {
    if (!this.#hasCalled || hasRecordings()) return wordings;
    const { words, view } = this.#ui;
    const nameless = wordings.filter(
      (it) => !words.say(it, params).includes(words.name(view.turn)),
    );
    return nameless.length ? nameless : wordings;
  }

  /** @param {Params} params */
  #withColour(params) {
    const seat = params.seat ?? params.seats?.[0];
    return { colour: this.#ui.position.seats[seat]?.pig, ...params };
  }
}
