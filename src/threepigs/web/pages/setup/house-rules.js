/** Controls for a game's rules, made from the server's description of its options. */

import { icon } from "../../art/icons.js";
import { speak } from "../../audio/speech.js";
import { button, oneOf, toggle } from "../../controls/buttons.js";
import { fault, stepper } from "../../controls/stepper.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { choicesOf, houseRulesOf } from "./rules-model.js";

/** @import { TextRule } from "../../client/games.js" */
/** @import { Option, Params } from "../../base/protocol.js" */

/** The switch for a whole table of children to hop their own pigs. */
export const COUNTING = /** @type {const} */ ({ count_yourself: "steps" });

/**
 * @param {Words} words
 * @param {Record<string, import("../../art/icons.js").IconName>} pictures One for each switch.
 * @param {Params} values
 * @param {(name: string, on: boolean) => unknown} onChange
 */
export function switches(words, pictures, values, onChange) {
  return Object.entries(pictures).map(([flag, picture]) =>
    toggle(
      picture,
      words.say(`option.${flag}`),
      words.say(`option.${flag}.detail`),
      values[flag],
      (on) => {
        onChange(flag, on);
        speak(on ? `option.${flag}.detail` : "say.off", {}, words);
      },
    ),
  );
}

/**
 * @param {import("../../client/games.js").Game} game
 * @param {Params} values
 * @param {(name: string, value: string) => unknown} onChange
 */
export function choices(game, values, onChange) {
  const words = new Words(game.name);
  return choicesOf(game).map(({ name, choices }) =>
    oneOf(
      "pictured",
      words.say(`option.${name}`),
      choices.map((it) => [
        it,
        html`${game.cover.rulePictures[name](it)}<b>${words.say(`option.${name}.${it}`)}</b>`,
      ]),
      values[name] ?? choices[0],
      (value) => onChange(name, value),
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

/**
 * @param {import("./model.js").Setup} setup
 * @param {Params} values
 * @param {import("./page.js").Actions} actions
 */
export function houseRules({ game, options: chosen }, values, actions) {
  const words = new Words(game.name);
  const options = houseRulesOf(game);
  if (!options.length) return nothing;
  const changed = options.some(({ name }) => name in chosen);

  /** @param {Option} option */
  function control(option) {
    const { name, type } = option;
    const value = values[name];
    const set = (/** @type {unknown} */ to) => actions.setOption(name, to);
    if (type === "flag")
      return toggle(
        "hammer",
        words.say(`option.${name}`),
        words.say(`option.${name}.detail`),
        value,
        set,
      );
    if (type === "whole") return stepper(name, words.say(`option.${name}`), value, option, set);
    if (type === "counts") return counts(words, option, value, set);
    return textField(words, name, game.cover.textRules[name], value, set);
  }

  return html`<details class="house-rules">
    <summary>${icon("hammer")}<b>${t(changed ? "setup.house_rules.changed" : "setup.house_rules")}</b>${icon("forward")}</summary>
    ${options.map(control)}${changed ? html`<div class="row">${button("undo", t("setup.usual_rules"), actions.resetHouseRules)}</div>` : nothing}
  </details>`;
}
