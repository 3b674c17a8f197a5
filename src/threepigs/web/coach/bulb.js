/** The button that asks for a hint. */

import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Stage } from "../table/stage.js" */

/** An upright phone's caption has no room to spare, and a sideways one's buttons have none. */
const narrow = matchMedia("(max-width: 560px)");

/**
 * @param {Stage} stage
 * @param {"header" | "commands"} place It is drawn in only one of these.
 */
export function bulb(stage, place) {
  const { hints, controls } = stage;
  if (!hints.offered || narrow.matches !== (place === "commands")) return nothing;
  const usable = hints.lit || hints.canAsk;
  const onTap = (/** @type {MouseEvent} */ tap) =>
    usable ? hints.toggle() : stage.refuse(tap, controls.actions.length ? "no_hints" : null);
  return html`<button type="button" class="button round bulb" data-id="hint" title=${t("hint")}
    aria-disabled=${!usable} aria-pressed=${hints.lit} @click=${onTap}>
    ${icon("bulb")}<span class="label">${t("hint")}</span></button>`;
}
