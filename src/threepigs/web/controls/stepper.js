/** A whole number to type or to step through. A wrong one stays as typed, and is explained. */

import { icon } from "../art/icons.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";

/** @typedef {number | string} Typed Text, if what was typed is no whole number. */
/** @typedef {{low?: number, high: number}} Range */

/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: -1, ArrowUp: 1 };

/**
 * @param {Typed} value
 * @param {Range} range
 */
export function inRange(value, { low = 0, high }) {
  return typeof value === "number" && low <= value && value <= high;
}

/**
 * @param {string} id Unique on the page.
 * @param {string} label
 * @param {Typed} value
 * @param {Range} range
 * @param {(value: Typed) => void} onChange
 */
export function stepper(id, label, value, { low = 0, high }, onChange) {
  const fine = inRange(value, { low, high });
  const number = typeof value === "number" ? value : null;
  const atEnd = (/** @type {number} */ by) =>
    number !== null && (by < 0 ? number <= low : number >= high);

  /** @param {number} by */
  function step(by) {
    if (!atEnd(by)) onChange(number === null ? low : Math.max(low, Math.min(high, number + by)));
  }

  /** @param {Event} event */
  function typed({ target }) {
    const text = /** @type {HTMLInputElement} */ (target).value;
    onChange(/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text);
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    step(ARROWS[event.key]);
  }

  const arrow = (/** @type {number} */ by) =>
    html`<button type="button" class="button round" aria-disabled=${atEnd(by)}
      aria-label=${t(by < 0 ? "fewer" : "greater", { label })} @click=${() => step(by)}>${icon(by < 0 ? "minus" : "plus")}</button>`;

  return html`<div class="stepper">
    <span><label for=${id}>${label}</label> <small>${t("range", { low, high })}</small></span>${arrow(-1)}
    <input id=${id} type="text" inputmode="numeric" autocomplete="off" role="spinbutton"
      aria-valuemin=${low} aria-valuemax=${high} aria-valuenow=${number ?? nothing}
      aria-invalid=${!fine} aria-describedby="${id}-fault" .value=${String(value)} @input=${typed} @keydown=${pressed} />
    ${arrow(1)}</div>${fault(id, fine ? null : t("out_of_range", { low, high }))}`;
}

/**
 * What is wrong with a field, if anything is.
 * @param {string} id The field's.
 * @param {string | null} message
 */
export function fault(id, message) {
  return message ? html`<p class="fault" id="${id}-fault" role="alert">${message}</p>` : nothing;
}

/**
 * Bring the first field that needs changing into sight, and say whether there was one.
 * @param {Event} tap On the button that would have sent the fields.
 */
export function showFault({ target }) {
  const form = /** @type {Element} */ (target).closest("dialog, main");
  const message = form?.querySelector(".fault");
  if (!message) return false;
  message.closest("details")?.setAttribute("open", "");
  /** @type {HTMLElement | null | undefined} */
  const field = form?.querySelector(
    `input[aria-describedby="${message.id}"], [aria-describedby="${message.id}"] input`,
  );
  field?.focus({ preventScroll: true });
  message.scrollIntoView({ block: "center" });
  return true;
}
