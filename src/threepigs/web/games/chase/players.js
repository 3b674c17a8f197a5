/** Each player's card: their gift, their house, and its chance of standing. */

import { icon } from "../../art/icons.js";
import { namePlate, seatClasses } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { giftPicture, housePicture } from "./art.js";
import { showsNumbers } from "./model.js";
import { percent } from "./view.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

/** @param {number} strength */
function shield(strength) {
  return html`<span class="strength">${icon("shield")}<b>${strength}</b></span>`;
}

/**
 * What there is to say of a house. Its chance is in figures only for those who ask.
 * @param {View} view
 * @param {number} seat
 */
export function factsOfHouse({ pigs, options }, seat) {
  const { walls, strength, chance } = pigs[seat];
  return { built: walls.length, walls: options.walls, strength, percent: percent(chance) };
}

/** @param {TableUi} ui */
export function players(ui) {
  const { words } = ui;
  /** @type {View} */
  const view = ui.view;
  return html`<div class="players">${view.pigs.map(({ kind, walls, strength, chance }, seat) => {
    const order = view.huff_order.indexOf(seat);
    const facts = factsOfHouse(view, seat);
    return html`<div class="player ${seatClasses(ui, seat)}" role="group" aria-label=${words.name(seat)}
      data-id="seat-${seat}" @click=${(/** @type {Event} */ tap) => ui.explain(tap, "house", facts)}><div>
      ${namePlate(ui, seat)}
      ${kind ? html`<span class="kind" role="img" aria-label=${words.say(`kind.${kind}`)} title=${words.say(`kind.${kind}.detail`)}>${giftPicture(kind)}</span>` : nothing}
      <span class="yard" role="img" aria-label=${words.say("house", facts)}>
        ${housePicture(walls, view.options.walls)}${order < 0 ? nothing : html`<span class="count">${order + 1}</span>`}
        ${showsNumbers(ui.table) ? html`<span class="odds" data-figure>${shield(strength)}<span class="gauge"><i .style=${`width:${percent(chance)}%`}></i></span></span>` : nothing}
      </span></div></div>`;
  })}</div>`;
}
