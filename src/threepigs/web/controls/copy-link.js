/** An address to pass on, with a button that copies it. */

import { Store } from "../base/store.js";
import { html } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { button } from "./buttons.js";

const THANKS_MS = 2500;

const copied = new Store({ link: "" });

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
    copied.set({ link });
    setTimeout(() => copied.set({ link: "" }), THANKS_MS);
  }
  const isCopied = copied.now.link === link;
  return html`<div class="link"><input type="text" readonly aria-label=${t("invite.link")} .value=${link} />
    ${button(isCopied ? "yes" : "copy", t(isCopied ? "invite.copied" : "invite.copy"), copy)}</div>`;
}
