/** The button that asks for a hint. */

import { icon } from "../art/icons.js";
import { gameCalled, hasHints } from "../client/games.js";
import { html, nothing } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { canAsk, hasBulb, toggleBulb } from "./hints-model.js";

/** @import { TableUi } from "./ui.js" */

/** @param {TableUi} ui */
export function hintButton(ui) {
  const { table, position } = ui;
  const isGiven = !position.settings.guided && table.you.seats.some((it) => hasBulb(table, it));
  if (!isGiven || !hasHints(gameCalled(position.game), position.options)) return nothing;
  const isLit = table.bulb !== null;
  const usable = isLit || canAsk(table);
  const onTap = (/** @type {MouseEvent} */ tap) =>
    usable ? ui.tap(toggleBulb) : ui.refuse(tap, table.cue ? null : "no_hints");
  return html`<button type="button" class="button round bulb" data-id="hint" title=${t("hint")}
    aria-disabled=${!usable} aria-pressed=${isLit} @click=${onTap}>
    ${icon("bulb")}<span class="label">${t("hint")}</span></button>`;
}
