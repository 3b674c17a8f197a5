/** Controls for a game's rules, made from the server's description of its options. */

import { icon } from "../../art/icons.js";
import { speak } from "../../audio/speech.js";
import { redraw } from "../../base/render.js";
import { button, toggle } from "../../controls/buttons.js";
import { askGrownUp, isGrownUpHere } from "../../controls/parental-gate.js";
import { fault, stepper } from "../../controls/stepper.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";

/** @import { Cover, TextRule } from "../../client/games.js" */
/** @import { GameInfo, Option, Params } from "../../base/protocol.js" */

/**
 * The options that are not switches, head starts or the number of players.
 * @param {GameInfo} game
 */
export function houseRulesOf(game) {
  return game.options.filter(
    ({ name, type }) => !["flag", "steps"].includes(type) && name !== "players",
  );
}

/**
 * @param {Option} option
 * @param {number} players
 */
export function usualValue(option, players) {
  const usual = option.by_players?.[players] ?? option.default;
  return usual === "players" ? players : usual;
}

/**
 * @param {Option} option
 * @param {any} value
 * @param {number} players
 */
export function isUsual(option, value, players) {
  const usual = usualValue(option, players);
  if (option.type === "counts") return Object.keys(usual).every((key) => value[key] === usual[key]);
  return value === usual;
}

/**
 * @param {Words} words
 * @param {Params} values Changed in place.
 * @param {Record<string, import("../../art/icons.js").IconName>} pictures One for each switch.
 */
export function switches(words, values, pictures) {
  return Object.entries(pictures).map(([flag, picture]) =>
    toggle(
      picture,
      words.say(`option.${flag}`),
      words.say(`option.${flag}.detail`),
      values[flag] ?? false,
      (on) => {
        values[flag] = on;
        speak(on ? `option.${flag}.detail` : "say.off", {}, words);
        redraw();
      },
    ),
  );
}

/**
 * @param {Words} words
 * @param {Option & {all_zero_allowed?: boolean}} option
 * @param {Params} values
 * @param {(values: Params) => void} onChange
 */
function counts(words, option, values, onChange) {
  const { name } = option;
  const empty = !option.all_zero_allowed && Object.values(values).every((count) => count === 0);
  return html`<fieldset aria-describedby="${name}-fault"><legend>${words.say(`option.${name}`)}</legend>
    ${Object.entries(values).map(([key, count]) =>
      stepper(`${name}-${key}`, words.say(`option.${name}.${key}`), count, option, (to) =>
        onChange({ ...values, [key]: to }),
      ),
    )}${fault(name, empty ? t("all_zero") : null)}</fieldset>`;
}

/**
 * @param {Words} words
 * @param {string} name The option's.
 * @param {TextRule} rule
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
function textField(words, name, rule, text, onChange) {
  const wrong = rule.fault(words, text);
  const typed = (/** @type {Event} */ { target }) =>
    onChange(/** @type {HTMLInputElement} */ (target).value);
  return html`<label class="text-rule">${words.say(`option.${name}`)}
    <small>${words.say(`option.${name}.detail`)} ${rule.limits(words)}</small>
    <input type="text" autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"
      aria-invalid=${wrong !== null} aria-describedby="${name}-fault" .value=${text} @input=${typed} /></label>
    ${fault(name, wrong)}${rule.preview(words, text)}`;
}

/** @param {Event} tap On the heading, which opens the rules only for a grown-up. */
async function guard(tap) {
  const rules = /** @type {Element} */ (tap.currentTarget).closest("details");
  if (!rules || rules.open || isGrownUpHere()) return;
  tap.preventDefault();
  rules.open = await askGrownUp();
}

/**
 * @param {GameInfo & {cover: Cover}} game
 * @param {Params} chosen The options that have been changed; changed in place.
 * @param {number} players
 */
export function houseRules(game, chosen, players) {
  const words = new Words(game.name);
  const options = houseRulesOf(game);
  const changed = options.some(({ name }) => name in chosen);

  /** @param {Option} option */
  function control(option) {
    const { name, type } = option;
    const value = chosen[name] ?? usualValue(option, players);
    const set = (/** @type {unknown} */ to) => {
      // A rule that is put back follows the number of players again.
      if (isUsual(option, to, players)) delete chosen[name];
      else chosen[name] = to;
      redraw();
    };
    if (type === "whole") return stepper(name, words.say(`option.${name}`), value, option, set);
    if (type === "counts") return counts(words, option, value, set);
    return textField(words, name, game.cover.textRules[name], value, set);
  }

  function reset() {
    for (const { name } of options) delete chosen[name];
    redraw();
    document.querySelector("summary")?.focus();
  }

  return html`<details class="house-rules">
    <summary @click=${guard}>${icon("hammer")}<b>${t(changed ? "setup.house_rules.changed" : "setup.house_rules")}</b>${icon("forward")}</summary>
    ${options.map(control)}${changed ? html`<div class="row">${button("undo", t("setup.usual_rules"), reset)}</div>` : nothing}
  </details>`;
}
