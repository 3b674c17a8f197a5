/** Each player's houses, with the places where a tile could go and the wolf could blow. */

import { standing } from "../../art/drawing.js";
import { gardenEnd } from "../../art/scenery.js";
import { wolfPortrait } from "../../art/wolf.js";
import { exhibited, hintedMove, isHinted } from "../../table/hints-model.js";
import { offered } from "../../table/model.js";
import { namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { housePicture } from "./art.js";
import { placesFor } from "./model.js";

/** @import { Action } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { House, Stack, View } from "./view.js" */

/** @type {House} */
const PLOT = { tiles: [], complete: false, points: 0, why_not: null };
const garden = standing("0 -120 240 124", gardenEnd, "garden-end");

/**
 * @param {TableUi} ui
 * @param {number} seat
 * @param {number} number
 */
export function describeHouse({ words, view }, seat, number) {
  /** @type {House} */
  const { tiles } = view.villages[seat][number];
  const described = tiles.map((tile) => words.say(tile.pot ? "tile.with_pot" : "tile", tile));
  return words.say("house", { seat, house: number, tiles: words.list(described) });
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 * @param {string} classes
 * @param {unknown} plate
 * @param {unknown} houses
 */
export function village(ui, seat, classes, plate, houses) {
  return html`<div class="village ${seatClasses(ui, seat)} ${classes}" role="group" aria-label=${ui.words.name(seat)}>
    <div>${plate}${garden}<div class="houses">${houses}</div></div></div>`;
}

/**
 * With no hint, the hand builds on the tallest house, and blows on the one that is worth most.
 * @param {View} view
 * @param {Action[]} actions
 */
function soundest({ villages, turn }, actions) {
  const worth = (/** @type {Action} */ { seat = turn, house }) => {
    const { points, tiles } = villages[seat][house] ?? PLOT;
    return points + tiles.length;
  };
  return [...actions].sort((one, other) => worth(other) - worth(one)).at(0);
}

/**
 * @param {TableUi} ui
 * @param {Stack | null} chosen The stack being bought from.
 */
export function villages(ui, chosen) {
  const { table, words } = ui;
  /** @type {View} */
  const view = ui.view;
  const buys = chosen ? placesFor(table, chosen) : [];
  const blows = offered(table, "blow");
  buys.push(...exhibited(table, "buy"));
  blows.push(...exhibited(table, "blow"));
  const { pending } = table;
  const target = pending?.kind === "blow" ? pending : view.target;
  const choices = pending ? [] : [...buys, ...blows];
  const next = hintedMove(table)
    ? choices.find((it) => isHinted(table, it))
    : soundest(view, choices);

  /**
   * @param {number} seat
   * @param {House} house
   * @param {number | null} number None for the empty plot.
   */
  function arrange(seat, house, number) {
    const buy = seat === view.turn ? buys.find((it) => it.house === number) : undefined;
    /** @type {Action | undefined} */
    const action = buy ?? blows.find((it) => it.seat === seat && it.house === number);
    const tiles = [...house.tiles];
    const ghost = buy && (buy.part === "door" ? 0 : tiles.length);
    if (buy)
      tiles.splice(ghost ?? 0, 0, {
        material: buy.material,
        part: buy.part,
        pot: chosen?.top === true,
      });
    return { house, number, action, tiles, ghost };
  }

  /**
   * @param {MouseEvent} tap
   * @param {House} house
   * @param {number} seat
   */
  function refuse(tap, house, seat) {
    const misfit = house.complete ? "roofed" : "has_door";
    ui.refuse(tap, chosen && seat === view.turn ? misfit : house.why_not);
  }

  /** @param {number} seat */
  function draw(seat) {
    const plots = view.villages[seat].map((house, number) => arrange(seat, house, number));
    if (seat === view.turn && buys.some((buy) => buy.house === null))
      plots.push(arrange(seat, PLOT, null));
    const storeys = Math.max(0, ...plots.map(({ tiles }) => tiles.length));
    const houses = plots.map(({ house, number, action, tiles, ghost }) => {
      const hunted = target?.seat === seat && target.house === number;
      const legal = action !== undefined && table.kind !== "replay";
      return touchable(
        {
          id: `house-${seat}-${number ?? "new"}`,
          label: number === null ? words.say("house.new") : describeHouse(ui, seat, number),
          onTap: (tap) => (legal ? ui.choose(action) : refuse(tap, house, seat)),
          pressed: action && action === pending,
          classes: "house",
          legal,
          drop: legal,
          next: legal && action === next,
          hinted: action === next && isHinted(table, action),
        },
        html`${housePicture(tiles, storeys, ghost)}
          ${hunted ? html`<span class="hunted">${wolfPortrait}</span>` : nothing}`,
      );
    });
    const mood = target?.seat === seat ? "worried" : undefined;
    return village(ui, seat, "", namePlate(ui, seat, { mood, score: view.scores[seat] }), houses);
  }

  return view.villages.map((_, seat) => draw(seat));
}
