/** Each player's houses, with the places where a tile could go and the wolf could blow. */

import { standing } from "../../art/canvas.js";
import { gardenEnd } from "../../art/scenery.js";
import { wolfPortrait } from "../../art/wolf.js";
import { namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { column, TILE_HEIGHT } from "./art.js";

/** @import { Action } from "../../app/protocol.js" */
/** @import { Stage } from "../../table/stage.js" */
/** @import { House, Stack, View } from "./view.js" */

const LOWEST_SKY = 3;
/** @type {House} */
const PLOT = { tiles: [], complete: false, why_not: null };

/**
 * @param {Stage} stage
 * @param {Stack | null} chosen The stack being bought from.
 * @param {boolean} counting Whether to fade the houses that score nothing.
 */
export function villages(stage, chosen, counting) {
  const { controls, words, hints } = stage;
  /** @type {View} */
  const view = stage.view;
  const buys = chosen
    ? controls.offered("buy", { material: chosen.material, part: chosen.part })
    : [];
  const blows = controls.offered("blow");
  buys.push(...hints.exhibited("buy"));
  blows.push(...hints.exhibited("blow"));
  const { pending } = controls;
  const target = pending?.kind === "blow" ? pending : view.target;
  const next = pending ? null : [...buys, ...blows].find((it) => !hints.move || hints.advises(it));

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
    stage.refuse(tap, chosen && seat === view.turn ? misfit : house.why_not);
  }

  /** @param {number} seat */
  function village(seat) {
    const plots = view.villages[seat].map((house, number) => arrange(seat, house, number));
    if (seat === view.turn && buys.some((buy) => buy.house === null))
      plots.push(arrange(seat, PLOT, null));
    const sky = TILE_HEIGHT * Math.max(LOWEST_SKY, ...plots.map(({ tiles }) => tiles.length)) + 2;
    const inPlay = plots.some(({ action }) => action);
    const houses = plots.map(({ house, number, action, tiles, ghost }) => {
      const hunted = target?.seat === seat && target.house === number;
      const id = `house-${seat}-${number ?? "new"}`;
      const described = house.tiles.map((tile) =>
        words.say(tile.pot ? "tile.with_pot" : "tile", tile),
      );
      const label =
        number === null
          ? words.say("house.new")
          : words.say("house", { seat, house: number, tiles: words.list(described) });
      const content = html`${standing(`-37 ${-sky} 74 ${sky + 2}`, column(tiles, ghost), "column")}
        ${hunted ? html`<span class="hunted">${wolfPortrait}</span>` : nothing}`;
      const legal = action !== undefined && !stage.remote;
      const onTap = (/** @type {MouseEvent} */ tap) =>
        legal ? controls.choose(action) : refuse(tap, house, seat);
      // Houses are buttons only while one of them can be played, and are free to be small otherwise.
      if (!inPlay)
        return html`<div class="house ${counting && !house.complete ? "unfinished" : ""}" role="img" aria-label=${label} data-id=${id} @click=${onTap}>${content}</div>`;
      const pressed = Boolean(action) && action === pending;
      return touchable(
        {
          id,
          label,
          onTap,
          pressed,
          classes: "house",
          legal,
          next: legal && action === next,
          hinted: hints.advises(action),
        },
        content,
      );
    });
    const mood = target?.seat === seat ? "worried" : undefined;
    return html`<div class="village ${seatClasses(stage, seat)} ${inPlay ? "in-play" : ""}" role="group"
      aria-label=${words.name(seat)}>${namePlate(stage, seat, { mood, score: view.scores[seat] })}
      ${standing("0 -120 240 124", gardenEnd, "garden-end")}<div class="houses">${houses}</div></div>`;
  }

  return html`<div class="villages ${["blow", "spin"].includes(view.phase) ? "hunting" : ""}">${view.villages.map((_, seat) => village(seat))}</div>`;
}
