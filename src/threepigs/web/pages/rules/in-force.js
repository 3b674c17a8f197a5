/** The switches and house rules that a table plays by. */

import { icon } from "../../art/icons.js";
import { gameCalled, hasHints } from "../../client/games.js";
import { html } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import {
  choicesOf,
  headStartGiven,
  houseRulesOf,
  isSame,
  usualValue,
} from "../setup/rules-model.js";

/** @import { Cover } from "../../client/games.js" */
/** @import { Option, Position } from "../../base/protocol.js" */
/** @import { IconName } from "../../art/icons.js" */

/**
 * One rule in a `rule-list`.
 * @param {unknown} art
 * @param {string} title
 * @param {unknown} detail
 */
export function ruleItem(art, title, detail) {
  return html`<li>${art}<span><b>${title}</b> <small>${detail}</small></span></li>`;
}

/**
 * @param {Words} words
 * @param {[name: string, picture: IconName]} option
 */
export function switchItem(words, [name, art]) {
  return ruleItem(icon(art), words.say(`option.${name}`), words.say(`option.${name}.detail`));
}

/** @type {(cover: Cover, option: Option, players: number) => any} What a game of usual length has. */
const usualHere = ({ lengths }, option, players) =>
  lengths?.byPlayers[players].usual[0][option.name] ?? usualValue(option, players);

/**
 * @param {Words} words
 * @param {Cover} cover
 * @param {Option} option
 * @param {any} value
 */
function describe(words, cover, option, value) {
  const usual = usualHere(cover, option, words.seats.length);
  if (option.type === "flag") return t(value ? "rules.on" : "rules.off");
  if (option.type === "whole") return t("rules.changed", { value, usual });
  if (option.type === "text") return cover.textRules[option.name].preview(words, value);
  return Object.keys(usual)
    .map((key) => `${words.say(`option.${option.name}.${key}`)}\u00a0${value[key]}`)
    .join(" · ");
}

/** @param {Pick<Position, "game" | "seats" | "options" | "settings">} position */
export function rulesInForce({ game: name, seats, options, settings }) {
  const game = gameCalled(name);
  const words = new Words(name, seats);
  const switches = Object.entries(game.cover.flags)
    .filter(([flag]) => options[flag])
    .map((on) => switchItem(words, on));
  const changes = houseRulesOf(game)
    .filter((option) => !isSame(usualHere(game.cover, option, seats.length), options[option.name]))
    .map((option) =>
      ruleItem(
        game.cover.rulePictures[option.name]?.(options[option.name]) ?? icon("hammer"),
        words.say(`option.${option.name}`),
        describe(words, game.cover, option, options[option.name]),
      ),
    );
  const gifts = Object.entries(options.head_start ?? {}).map(([seat, steps]) =>
    ruleItem(
      game.cover.headStart?.(headStartGiven(game, options, steps)),
      words.say("head_start.for", { seat: Number(seat) - 1 }),
      words.say(`head_start.${headStartGiven(game, options, steps)}`),
    ),
  );
  const counters = seats.flatMap(({ counting }, seat) =>
    counting && game.cover.counting
      ? ruleItem(
          game.cover.counting.picture(counting),
          words.say("counting.for", { seat }),
          words.say(`counting.${counting}`),
        )
      : [],
  );
  const choices = choicesOf(game).map(({ name }) =>
    ruleItem(
      game.cover.rulePictures[name](options[name]),
      words.say(`option.${name}`),
      words.say(`option.${name}.${options[name]}`),
    ),
  );
  const items = [...choices, ...gifts, ...counters, ...switches, ...changes];
  if (!items.length) items.push(html`<li>${icon("book")}<span>${t("rules.usual")}</span></li>`);
  if (Array.isArray(settings.hints) && hasHints(game, options)) {
    const aided = settings.hints.filter((seat) => seats[seat]);
    const who = words.say(aided.length ? "rules.hints_for" : "rules.no_hints", { seats: aided });
    items.push(ruleItem(icon("bulb"), t("setup.hints"), who));
  }
  return html`<section class="rules-in-force"><h3>${t("rules.in_force")}</h3>
    <ul class="rule-list">${items}</ul></section>`;
}
