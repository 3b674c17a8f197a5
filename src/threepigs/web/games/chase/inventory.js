/** What the pig to move has: its sparks, the pieces in its baskets, and its danger. */

import { times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { wolfPortrait } from "../../art/wolf.js";
import { dial } from "../../controls/chances.js";
import { hintedMove } from "../../table/hints-model.js";
import { actionsOf, offered } from "../../table/model.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { piecePicture } from "./art.js";
import { deeds, nextMove, pickOut, showsNumbers, toggleStepwise } from "./model.js";
import { dangerHere, percent } from "./view.js";

/** @import { Action, Params } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

/** @param {TableUi} ui */
export function inventory(ui) {
  const { table, words } = ui;
  const { chosen } = table.board;
  /** @type {View} */
  const view = ui.view;
  const { pigs, turn, points, allowance, options, turns_to_nightfall: dusk } = view;
  const { load } = pigs[turn];

  /**
   * A picture that says what it means when it is tapped.
   * @param {string} id
   * @param {string} code
   * @param {Params} params
   * @param {unknown} content
   * @param {Action} [action] Played instead, if there is one.
   */
  const sign = (id, code, params, content, action) =>
    html`<span class=${id} data-id=${id} role="img" aria-label=${words.say(code, params)}
      @click=${(/** @type {Event} */ tap) => (action ? ui.play(action) : ui.explain(tap, code, params))}>${content}</span>`;

  // With no better use for the piece that has been picked out, the hand puts it back.
  const keeping = chosen?.material && !deeds(table).pointed;

  const gathers = offered(table, "gather");
  const gather = gathers.find(({ space }) => space === nextMove(table)?.space) ?? gathers[0];

  /** @param {number} slot */
  function carried(slot) {
    const material = load[slot];
    if (!material) return sign("slot", "empty_basket", {}, icon("basket"), gather);
    const legal = actionsOf(table).length > 0;
    return touchable(
      {
        id: `load-${slot}`,
        label: words.say("carried", { material }),
        classes: "slot quiet",
        legal,
        hinted: table.kind === "replay" && load.indexOf(hintedMove(table)?.material) === slot,
        next: keeping && load.indexOf(chosen?.material ?? "") === slot,
        pressed: chosen?.material === material,
        onTap: (tap) => (legal ? ui.tap(pickOut, { material }) : ui.refuse(tap)),
      },
      piecePicture(material),
    );
  }

  const sparks = times(
    allowance,
    (n) => html`<span class=${n < points ? "" : "used"}>${icon("bolt")}</span>`,
  );
  const [danger, isShown] = [dangerHere(view), showsNumbers(table)];
  return html`<div class="inventory ${allowance > 6 ? "many" : ""}">
    <button type="button" class="points ${isShown ? "" : "folded"}" data-id="points" aria-pressed=${table.board.isStepwise}
      aria-label="${words.say("stepwise")}: ${words.say("points", { points })}" @click=${() => ui.tap(toggleStepwise)}>${isShown ? html`<b data-figure>${points}</b>${sparks}` : icon("bolt")}</button>
    ${danger && isShown ? sign("danger", "space.danger", { percent: percent(danger) }, dial(wolfPortrait, danger)) : nothing}
    ${dusk === null ? nothing : sign("dusk", "dusk", { turns: dusk }, html`${icon("moon")}${dusk}`)}
    <span class="baskets">${times(options.load, carried)}</span></div>`;
}
