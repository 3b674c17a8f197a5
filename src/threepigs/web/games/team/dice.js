/** One die for us, and one for the wolf. */

import { portrait } from "../../art/pigs.js";
import { pipDie } from "../../art/pips.js";
import { wolfPortrait } from "../../art/wolf.js";
import { hintedMove } from "../../table/hints-model.js";
import { offered } from "../../table/model.js";
import { touchable } from "../../table/pieces.js";
import { helpFromDie } from "../../table/track/counting.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { diceOf, suggestedPips } from "./model.js";

/** @import { Action } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */

/**
 * The first touch only shows what a die would do, even for a child who plays alone.
 * @param {TableUi} ui
 * @param {Action} keep
 */
const consider = (ui, keep) => ui.choose({ ...keep, hands_over: true });

/** @param {TableUi} ui */
export function dice(ui) {
  const { table, words, view } = ui;
  const [roll, help, isChoice] = [
    ui.playing("roll"),
    helpFromDie(ui),
    offered(table, "keep").length > 1,
  ];
  const drawn = diceOf(table).map(({ pips, whose }, n) => {
    const [keep] = offered(table, "keep", { pips });
    const isTouched = Boolean(keep) && table.pending?.move === keep.move;
    const choose = keep && (() => (isChoice && !isTouched ? consider(ui, keep) : ui.play(keep)));
    const act = roll ?? choose ?? (whose === "ours" ? help : null);
    const owner = whose === "ours" ? portrait(ui.looks(view.turn), "happy") : wolfPortrait;
    return touchable(
      {
        id: `die-${n}`,
        label: pips ? words.say(`die.${whose ?? "either"}`, { pips }) : words.say("roll"),
        classes: `team-die ${whose && !pips ? "spent" : (whose ?? "")} ${help ? "quiet" : ""}`,
        legal: Boolean(act),
        next: keep
          ? !table.pending && n === view.dice.indexOf(suggestedPips(table))
          : roll
            ? n === 0
            : Boolean(act),
        hinted:
          view.phase === "keep" && !view.die && !isTouched && pips === hintedMove(table)?.pips,
        pressed: isChoice ? isTouched : undefined,
        drag: keep && `[data-id=die-${n}] > .art`,
        onLift: () => keep && !isTouched && consider(ui, keep),
        onTap: (tap) => (act ? act() : ui.refuse(tap)),
      },
      html`${pipDie(pips)}${whose ? html`<span class="whose">${owner}</span>` : nothing}`,
    );
  });
  return html`<div class="two-dice">${drawn}</div>`;
}
