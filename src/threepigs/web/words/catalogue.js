/** One language's messages for one game, read by Fluent. `CONTRIBUTING.md` says how to write them. */

import { FluentBundle, FluentNumber, FluentResource, FluentType } from "../vendor/fluent.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { FluentFunction, FluentVariable } from "../vendor/fluent.js" */

/**
 * What a message leaves to whoever says it.
 * @typedef {object} Speaker
 * @property {(code: string, params?: Params) => string} say
 * @property {(seat: number) => string} name
 * @property {(items: string[]) => string} list
 * @property {(value: unknown) => string} literal
 */

/**
 * The message that is being said. Fluent hands a function its own arguments and nothing else.
 * @type {{speaker: Speaker, params: Params}}
 */
let saying;

/** It chooses plurals, and is written without `Intl.NumberFormat`, which is slow. */
class Figure extends FluentNumber {
  toString() {
    return saying.speaker.literal(this.value);
  }
}

/** @extends {FluentType<any>} A list, another message, or text that the speaker will not repeat. */
class Opaque extends FluentType {
  toString() {
    const [{ speaker }, { value }] = [saying, this];
    return value?.code ? speaker.say(value.code, value.params) : speaker.literal(value);
  }
}

/**
 * Fluent's own isolation would put marks round every parameter, whatever its script.
 * @param {number} seat
 */
function isolatedName(seat) {
  const name = saying.speaker.name(seat);
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * @param {(...values: any[]) => string} word
 * @returns {FluentFunction}
 */
const ofValues = (word) => (values) => word(...values.map((it) => it.valueOf()));

/** `library/words.py` has the same. */
const functions = {
  NTH: ofValues((index) => saying.speaker.literal(index + 1)),
  NAME: ofValues(isolatedName),
  NAMES: ofValues((seats) => saying.speaker.list(seats.map(isolatedName))),
  MESSAGE: ofValues((...parts) => saying.speaker.say(parts.join("."), saying.params)),
  MESSAGES: ofValues((kind, /** @type {string[]} */ items) =>
    saying.speaker.list(items.map((it) => saying.speaker.say(`${kind}.${it}`))),
  ),
};

/**
 * @param {Params} params
 * @param {Speaker} speaker
 */
function variables(params, speaker) {
  /** @type {Record<string, FluentVariable>} */
  const found = {};
  for (const [name, value] of Object.entries(params))
    if (typeof value === "number") found[name] = new Figure(value);
    else if (typeof value === "string" && speaker.literal(value) === value) found[name] = value;
    else if (value !== undefined) found[name] = new Opaque(value);
  return found;
}

/** @param {string} code In Fluent a dot would begin an attribute. */
const idOf = (code) => code.replaceAll(".", "-");

export class Catalogue {
  #bundle;

  /**
   * @param {string} language
   * @param {Record<string, string>} sources Fluent's text by game, and the shared text under "".
   * @returns {Record<string, Catalogue>} By game, each with the shared messages beneath its own.
   */
  static byGame(language, sources) {
    const shared = new FluentResource(sources[""]);
    return Object.fromEntries(
      Object.entries(sources).map(([game, source]) => [
        game,
        new Catalogue(language, game ? [shared, new FluentResource(source)] : [shared]),
      ]),
    );
  }

  /**
   * @param {string} language
   * @param {FluentResource[]} resources
   */
  constructor(language, resources) {
    this.#bundle = new FluentBundle(language, { functions, useIsolating: false });
    for (const it of resources) this.#bundle.addResource(it, { allowOverrides: true });
  }

  /** @param {string} code */
  has(code) {
    return this.#bundle.hasMessage(idOf(code));
  }

  /**
   * A fault is logged, and as much is said as can be, since the game must go on.
   * @param {string} code
   * @param {Params} params
   * @param {Speaker} speaker
   */
  format(code, params, speaker) {
    const pattern = this.#bundle.getMessage(idOf(code))?.value;
    if (!pattern) {
      console.error(`There is no message "${code}".`);
      return "";
    }
    /** @type {Error[]} */
    const errors = [];
    const outer = saying;
    saying = { speaker, params };
    const text = this.#bundle.formatPattern(pattern, variables(params, speaker), errors);
    saying = outer;
    for (const error of errors) console.error(`In the message "${code}": ${error.message}`);
    return text;
  }
}
