/**
 * The message catalogues: `words/LANGUAGE.json`, and one more in each game's folder.
 *
 * In a message, `{count}` is a parameter as it is, `{house:nth}` counts from 1, `{seat:name}` and
 * `{seats:names}` name players, `{count:tile|tiles}` gives "1 tile" or "3 tiles", and
 * `{faces:face.}` lists the messages `face.door`, `face.roof` and so on. `[tile.{part}]` stands for
 * a whole other message, so that each language can make its own words agree. A parameter may be a
 * `Message` too. A reason of the coach's may have another, `passed_up`, which is said first.
 */

import { rungOf } from "../base/ladder.js";
import { lookalikes, tidyName } from "../base/names.js";
import { preferences } from "../base/preferences.js";
import { Refused } from "../base/refused.js";
import { Store } from "../base/store.js";
import { asset } from "../base/urls.js";

/** @import { Params, Seat } from "../base/protocol.js" */

/** @typedef {{code: string, params?: Params}} Message */

export const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español" };

/** @type {Record<string, Record<string, string>>} By game; the shared one is under "". */
let catalogues = {};
export let language = "en";
const loaded = new Store({ language });
/** These are slow to make, and a board asks for dozens of messages at every tap. */
let [lists, plurals] = grammarOf(language);

/**
 * @param {string} tag
 * @returns {[Intl.ListFormat, Intl.PluralRules]}
 */
function grammarOf(tag) {
  return [new Intl.ListFormat(tag === "en" ? "en-GB" : tag), new Intl.PluralRules(tag)];
}

/** @param {string[]} [games] By default, those that were loaded before. */
export async function loadWords(games = Object.keys(catalogues).filter(Boolean)) {
  const wanted = [preferences.language ?? "", ...navigator.languages].map(
    (tag) => tag.split("-")[0],
  );
  const chosen = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  const loading = ["", ...games].map(async (game) => {
    const response = await fetch(asset(`${game && `games/${game}/`}words/${chosen}.json`));
    return [game, await response.json()];
  });
  catalogues = Object.fromEntries(await Promise.all(loading));
  language = loaded.set({ language: chosen }).language;
  [lists, plurals] = grammarOf(chosen);
  document.documentElement.lang = chosen;
}

/**
 * A name that runs from right to left must not drag the sentence's punctuation along with it.
 * @param {string} name
 */
function isolated(name) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** The words of one game, or of none, for some players. */
export class Words {
  /**
   * @param {string} [game]
   * @param {Seat[]} [seats]
   */
  constructor(game = "", seats = []) {
    this.game = game;
    this.seats = seats;
  }

  /** @param {string} code */
  has(code) {
    return this.#template(code) !== undefined;
  }

  /**
   * @param {string} code
   * @param {Params} [params]
   * @returns {string}
   */
  say(code, { passed_up: first, ...params } = {}) {
    if (first) return `${this.say(`reason.${first.code}`, first.params)} ${this.say(code, params)}`;
    const template = this.#template(code);
    if (template === undefined) console.error(`There is no message "${code}".`);
    // One pass, so that brackets and braces in a player's name are never read as a message's.
    return (template ?? "").replace(/\[(.+?)\]|\{(\w+)(?::(.+?))?\}/g, (_, other, name, form) =>
      other
        ? this.say(
            other.replace(
              /\{(\w+)\}/g,
              (/** @type {string} */ _, /** @type {string} */ key) => params[key],
            ),
            params,
          )
        : this.#format(params[name], form),
    );
  }

  /**
   * A seat with no name goes by its robot's or its pig's, and namesakes go by their pigs' colours too.
   * @param {number} seat
   */
  name(seat) {
    return this.namesakes().includes(seat) ? this.#withColour(seat) : this.#ownName(seat);
  }

  /** The seats that their own names do not tell apart. */
  namesakes() {
    const names = this.seats.map(({ open }, seat) => (open ? null : this.#ownName(seat)));
    const alike = lookalikes(names);
    if (!alike.length) return alike;
    // Beside two Sams, someone may really be called Red Sam.
    const coloured = names.map((name, seat) =>
      alike.includes(seat) ? this.#withColour(seat) : name,
    );
    return lookalikes(coloured).length ? [...names.keys()] : alike;
  }

  /** @param {number} seat */
  #ownName(seat) {
    const { name, pig, bot, lent } = this.seats[seat];
    return tidyName(name) ?? this.say(rungOf(bot) && !lent ? `bot.${bot}` : `pig.${pig}`);
  }

  /** @param {number} seat */
  #withColour(seat) {
    return this.say(`namesake.${this.seats[seat].pig}`, { name: this.#ownName(seat) });
  }

  /** @param {string[]} items */
  list(items) {
    return lists.format(items);
  }

  /**
   * A parameter that stands in a message as it is.
   * @param {unknown} value
   */
  literal(value) {
    return String(value);
  }

  /** @param {string} code */
  #template(code) {
    return catalogues[this.game]?.[code] ?? catalogues[""][code];
  }

  /**
   * @param {any} value
   * @param {string} [form]
   */
  #format(value, form) {
    if (value === undefined) console.error("A message lacks a parameter.");
    if (!form) return value?.code ? this.say(value.code, value.params) : this.literal(value);
    if (form === "nth") return this.literal(value + 1);
    if (form === "name") return isolated(this.name(value));
    if (form === "names")
      return this.list(value.map((/** @type {number} */ seat) => isolated(this.name(seat))));
    if (form.endsWith("."))
      return this.list(value.map((/** @type {string} */ it) => this.say(form + it)));
    const [one, many] = form.split("|");
    return `${this.literal(value)} ${plurals.select(value) === "one" ? one : many}`;
  }
}

const shared = new Words();

/**
 * A message that belongs to no game.
 * @param {string} code
 * @param {Params} [params]
 */
export function t(code, params) {
  return shared.say(code, params);
}

/**
 * A bot that the server's owner has installed goes by its own name.
 * @param {string} bot
 * @param {number} [level] To say after it.
 */
export function botLabel(bot, level = 0) {
  if (level) return t("bot_at_level", { bot, level });
  return shared.has(`bot.${bot}`) ? t(`bot.${bot}`) : t("installed_bot", { bot });
}

/**
 * What went wrong, in the player's language if there are words for it, or else in the server's.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refused)) {
    console.error(error);
    return t("error.unknown");
  }
  const code = `error.${error.code}`;
  return error.code !== "unknown" && shared.has(code)
    ? t(code, { ...error.params, detail: error.message })
    : error.message || t("error.unknown");
}
