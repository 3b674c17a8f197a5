/** The five dice. */

import { icon } from "../../art/icons.js";
import { wolfPortrait } from "../../art/wolf.js";
import { offered } from "../../table/model.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { diePicture } from "./art.js";
import { isDieHinted, isFree, suggestedDie, toggleDie } from "./model.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { Table } from "./model.js" */

/**
 * @param {TableUi} ui
 * @param {MouseEvent} tap
 * @param {number} die
 */
function tapDie(ui, tap, die) {
  const { table } = ui;
  const [roll] = offered(table, "roll");
  if (roll) return ui.play(roll);
  if (!isFree(table, die))
    return ui.refuse(tap, table.view.phase === "keep" ? "wolf_stays" : "rolling_over");
  if (table.kind === "lesson" && !isDieHinted(table, die)) return ui.refuse(tap);
  ui.tap(toggleDie, die);
}

const wolfMark = html`<span class="wolf-mark">${wolfPortrait}</span>`;

/** @param {TableUi} ui */
export function dice(ui) {
  /** @type {Table} */
  const table = ui.table;
  const { words } = ui;
  const { faces, spent, phase, with_wolf } = table.view;
  const choosing = phase === "keep" || phase === "throw";
  const next = table.pending ? undefined : suggestedDie(table);
  return html`<div class="mat" role="group" aria-label=${words.say("dice")}><div>${faces.map(
    (face, die) => {
      const kept = choosing && face !== null && (table.board.kept.includes(die) || face === "wolf");
      return touchable(
        {
          id: `die-${die}`,
          label: [
            words.say(face ? "die" : "die.in_hand", { die, face }),
            ...(with_wolf.includes(die) ? [words.say("die.with_wolf")] : []),
          ].join(". "),
          classes: `die ${phase === "keep" ? "" : "quiet"} ${kept ? "kept" : ""} ${spent.includes(die) ? "spent" : ""}`,
          legal: isFree(table, die) || offered(table, "roll").length > 0,
          pressed: kept,
          next: die === next,
          hinted: isDieHinted(table, die),
          onTap: (tap) => tapDie(ui, tap, die),
        },
        html`${diePicture(face)}${with_wolf.includes(die) && face !== "wolf" ? wolfMark : nothing}${kept && face !== "wolf" ? html`<span class="tick">${icon("yes")}</span>` : nothing}`,
      );
    },
  )}</div></div>`;
}
