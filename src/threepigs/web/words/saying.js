/** Saying messages in the language that is in use. Nothing here needs a browser. */

import { rungOf } from "../base/ladder.js";
import { lookalikes, tidyName } from "../base/names.js";
import { Refused } from "../base/refused.js";
import { Catalogue } from "./catalogue.js";

/** @import { Params, Seat } from "../base/protocol.js" */

export let language = "en";
/** @type {Record<string, Catalogue>} By game; the shared one is under "". */
let catalogues = {};
/** @type {Intl.ListFormat} It is slow to make, and a board asks for dozens of messages at every tap. */
let lists;

/**
 * @param {string} tag
 * @param {Record<string, string>} sources Fluent's text by game, and the shared text under "".
 */
export function useLanguage(tag, sources) {
  catalogues = Catalogue.byGame(tag, sources);
  lists = new Intl.ListFormat(tag === "en" ? "en-GB" : tag);
  language = tag;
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
    return this.#catalogue.has(code);
  }

  /**
   * @param {string} code
   * @param {Params} [params] Any may be a message itself. A reason that was `passed_up` is said first.
   * @returns {string}
   */
  say(code, { passed_up: first, ...params } = {}) {
    if (first) return `${this.say(`reason.${first.code}`, first.params)} ${this.say(code, params)}`;
    return this.#catalogue.format(code, params, this);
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

  get #catalogue() {
    return catalogues[this.game] ?? catalogues[""];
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
