/** The controls that pages are made of. */

import { icon } from "../art/icons.js";
import { addressOf } from "../base/urls.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";

/** @import { IconName } from "../art/icons.js" */

/**
 * A button with a picture and words. With the class `round`, only screen readers get the words.
 * @param {IconName} picture
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onTap
 * @param {string} [classes]
 */
export function button(picture, label, onTap, classes = "") {
  return html`<button type="button" class="button ${classes}" title=${classes.includes("round") ? label : nothing}
    @click=${onTap}>${icon(picture)}<span class="label">${label}</span></button>`;
}

/** @param {() => void} close */
export function closeButton(close) {
  return button("no", t("close"), () => close(), "round close");
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {string} path
 * @param {string} [classes]
 */
export function link(picture, label, path, classes = "") {
  return html`<a class="button ${classes}" href=${addressOf(path)}
    title=${classes.includes("round") ? label : nothing}>${icon(picture)}<span class="label">${label}</span></a>`;
}

/**
 * @param {IconName} picture
 * @param {string} label
 * @param {string} detail
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(picture, label, detail, on, onChange) {
  return html`<button type="button" class="toggle" role="switch" aria-checked=${on} @click=${() => onChange(!on)}>
    ${icon(picture)}<span class="text"><b>${label}</b> <small>${detail}</small></span>
    <span class="lever"><span class="knob">${on ? icon("yes") : nothing}</span></span></button>`;
}

/**
 * One choice among a few, as radio buttons that look like the rest of the storybook.
 * @template T
 * @param {string} name
 * @param {string} legend
 * @param {[value: T, label: unknown][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 */
export function oneOf(name, legend, choices, chosen, onChange) {
  return html`<fieldset class="one-of ${name}"><legend>${legend}</legend><div>
    ${choices.map(
      ([value, label]) => html`<label><input type="radio" name=${name} value=${value}
        .checked=${value === chosen} @change=${() => onChange(value)} /><span>${label}</span></label>`,
    )}</div></fieldset>`;
}
