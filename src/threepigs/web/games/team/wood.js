/** The wood that the wolf creeps through, and how far a die would bring him. */

import { cottage } from "../../art/cottages.js";
import { picture, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { wolf } from "../../art/wolf.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { foreseen } from "./model.js";
import { stepAt } from "./wood-model.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { Table } from "./model.js" */

/** @param {TableUi} ui */
export function wood(ui) {
  /** @type {Table} */
  const { view } = ui.table;
  const next = foreseen(ui.table)?.to_go ?? view.to_go;
  const steps = times(view.starts[view.options.wolf] + 1, (toGo) => stepAt(view, toGo));
  const style = (/** @type {number} */ toGo) =>
    `left:${steps[toGo].x}%;top:${steps[toGo].y}%;--row:${steps[toGo].row}`;
  /** @type {(toGo: number, classes: string) => unknown} */
  const stalker = (toGo, classes) =>
    html`<span class="stalker ${classes} ${steps[toGo].isLeftwards ? "leftwards" : ""}" .style=${style(toGo)}>${wolf("sneaking")}</span>`;
  const stones = steps.map((_, toGo) => {
    const isLit = toGo < view.to_go && toGo >= next;
    const mark = toGo
      ? view.huffing_places.includes(toGo) && icon("gust")
      : picture("-48 -98 96 102", cottage("bricks"));
    return html`<i class="stone ${mark ? "marked" : ""} ${isLit ? "threatened" : toGo > view.to_go ? "trodden" : ""}" .style=${style(toGo)}>${mark || nothing}</i>`;
  });
  return html`<div class="wolfs-wood" role="img" aria-label=${ui.words.say("to_go", view)} @click=${(/** @type {Event} */ tap) => ui.explain(tap, "say.wood")}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d="M${steps.map(({ x, y }) => `${x} ${y}`).join("L")}"/></svg>
    ${stones}${next < view.to_go ? stalker(next, "foreseen") : nothing}${stalker(view.to_go, "himself")}</div>`;
}
