/** Where a player's name is typed. */

import { html } from "../vendor/lit-html.js";

const LONGEST_NAME = 40;

/**
 * @param {string} label
 * @param {string} placeholder
 * @param {string} name
 * @param {(name: string) => unknown} onChange
 */
export function nameField(label, placeholder, name, onChange) {
  const typed = (/** @type {Event} */ { target }) =>
    onChange(/** @type {HTMLInputElement} */ (target).value);
  return html`<input type="text" dir="auto" maxlength=${LONGEST_NAME} autocomplete="off" spellcheck="false"
    aria-label=${label} placeholder=${placeholder} .value=${name} @input=${typed} />`;
}
