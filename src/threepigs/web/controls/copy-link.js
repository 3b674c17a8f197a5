/** An address to pass on, with a button that copies it. */

import { redraw } from "../base/render.js";
import { html } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { button } from "./buttons.js";

const THANKS_MS = 2500;

let copied = "";

/** @param {string} link */
export function linkField(link) {
  /** @param {MouseEvent} tap */
  function copy({ currentTarget }) {
    const pressed = /** @type {HTMLElement} */ (currentTarget);
    const field = /** @type {HTMLInputElement} */ (pressed.previousElementSibling);
    field.focus();
    field.setSelectionRange(0, link.length);
    // A home network's plain http has no clipboard API. If this fails too, the link stays selected.
    if (!document.execCommand("copy")) return;
    pressed.focus();
    copied = link;
    redraw();
    setTimeout(() => {
      copied = "";
      redraw();
    }, THANKS_MS);
  }
  return html`<div class="link"><input type="text" readonly aria-label=${t("invite.link")} .value=${link} />
    ${button(copied === link ? "yes" : "copy", t(copied === link ? "invite.copied" : "invite.copy"), copy)}</div>`;
}
