/** The button that asks for a hint. */

import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Stage } from "../table/stage.js" */

/** @param {Stage} stage */
export function bulb(stage) {
  const { hints, controls } = stage;
  if (!hints.offered) return nothing;
  const usable = hints.lit || hints.canAsk;
  const onTap = (/** @type {MouseEvent} */ tap) =>
    usable ? hints.toggle() : stage.refuse(tap, controls.actions.length ? "no_hints" : null);
  return html`<button type="button" class="button round bulb" data-id="hint" title=${t("hint")}
    aria-disabled=${!usable} aria-pressed=${hints.lit} @click=${onTap}>
    ${icon("bulb")}<span class="label">${t("hint")}</span></button>`;
}
