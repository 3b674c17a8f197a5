/** The button that asks for a hint. */

import { icon } from "../art/icons.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";

/** @import { TableUi } from "./ui.js" */

/** @param {TableUi} ui */
export function hintButton(ui) {
  const { hints, controls } = ui;
  if (!hints.offered) return nothing;
  const usable = hints.lit || hints.canAsk;
  const onTap = (/** @type {MouseEvent} */ tap) =>
    usable ? hints.toggle() : ui.refuse(tap, controls.actions.length ? "no_hints" : null);
  return html`<button type="button" class="button round bulb" data-id="hint" title=${t("hint")}
    aria-disabled=${!usable} aria-pressed=${hints.lit} @click=${onTap}>
    ${icon("bulb")}<span class="label">${t("hint")}</span></button>`;
}
