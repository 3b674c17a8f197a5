/** The team game's events as animations. */

import {
  animate,
  arrive,
  fly,
  pause,
  pop,
  scatter,
  tumble,
  wobble,
} from "../../controls/motion.js";
import { deed } from "../../table/deeds.js";
import { spun } from "../../table/spinner.js";
import { countAlong } from "../../table/track/counting.js";
import { huff } from "../../table/wolf-scene.js";
import { piece } from "./art.js";
import { PARTS, placeOf } from "./view.js";

/** @import { GameEvent } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */

/** @param {string} material */
const houseOf = (material) => `[data-id=house-${material}]`;

/**
 * @param {TableUi} ui
 * @param {string} selector
 * @param {import("../../base/protocol.js").Params} fields Of the view, which say where it goes.
 * @param {number} ms
 */
function step(ui, selector, fields, ms) {
  const from = ui.boxOf(selector);
  ui.reveal(fields);
  return arrive(ui.find(selector), from, ms, 0.2);
}

/** @type {(ui: TableUi, event: GameEvent) => Promise<void>} */
async function inVain(ui, event) {
  await huff(ui, event.material);
  ui.stage({ wolf: "tired" });
  ui.sound("sag");
  await ui.narrator.tell(event.type, event, 1600);
}

/** @type {Record<string, (ui: TableUi, event: GameEvent) => Promise<unknown>>} */
export const ANIMATIONS = {
  async rolled(ui, event) {
    ui.reveal({ dice: [] });
    ui.sound("rattle");
    await Promise.all([0, 1].map((n) => tumble(ui.find(`[data-id=die-${n}] > .art`))));
    ui.reveal({ dice: [event.low, event.high] });
    ui.narrator.announce("event.rolled", event);
  },

  async pushed(ui, event) {
    ui.reveal({ die: event.pips });
    ui.narrator.announce("event.pushed", event);
    await countAlong(ui, event.path.map(placeOf), ({ square }, ms) =>
      step(ui, ".runner", { square }, ms),
    );
  },

  async not_needed(ui, event) {
    wobble(ui.find(houseOf(event.material)));
    await ui.narrator.tell("not_needed", event);
  },

  async at_mothers(ui) {
    ui.sound("chime");
    await pause(300);
  },

  async added(ui, event) {
    const { material, part } = event;
    ui.narrator.tell("added", event);
    ui.stage({ found: { material, part } });
    // At Mother Pig's the child has tapped the house already.
    const slotted = ui.view.phase === "add" || deed(ui, event.seat, "slot");
    const from = ui.boxOf(".brought") ?? ui.boxOf(".runner");
    await slotted;
    ui.stage({ found: null });
    await fly(piece(material, part), from, ui.find(`${houseOf(material)} [data-part=${part}]`), {
      hide: false,
    });
    ui.reveal({ pieces: { ...ui.view.pieces, [material]: PARTS.indexOf(part) + 1 } });
    ui.sound("collect");
    await pop(ui.find(houseOf(material)));
  },

  async completed(ui, event) {
    ui.sound("cheer");
    await ui.narrator.tell("completed", event, 1600);
  },

  all_built: (ui, event) => ui.narrator.tell("all_built", event, 1600),

  async crept(ui, event) {
    ui.stage({ counted: {} });
    const told = ui.narrator.tell(
      event.to_go <= ui.view.huffing_places.at(-1) ? "near" : "crept",
      event,
    );
    pop(ui.find(".team-die.his"));
    ui.sound("growl");
    for (let left = event.steps - 1; left >= 0; left--) {
      ui.sound("knock");
      await step(ui, ".stalker.himself", { to_go: event.to_go + left }, 520);
    }
    await told;
  },

  async arrived(ui, event) {
    ui.sound("wolf");
    await ui.narrator.tell("arrived", event, 1600);
  },

  async huffing_place(ui, event) {
    ui.stage({ wolf: "sneaking" });
    ui.sound("wolf");
    const told = ui.narrator.tell("huffing_place", event, 1600);
    await Promise.all([
      told,
      animate(ui.find(".wolf-scene"), { scale: [0.3, 1], opacity: [0, 1] }, 400),
    ]);
  },

  spun,
  held: inVain,
  nothing_there: inVain,

  async blown(ui, event) {
    const { material, part } = event;
    await huff(ui, material);
    const from = ui.boxOf(`.wolf-scene [data-part=${part}]`);
    ui.reveal({ pieces: { ...ui.view.pieces, [material]: PARTS.indexOf(part) } });
    ui.sound("tumble");
    await Promise.all([
      scatter(piece(material, part), from),
      ui.narrator.tell("blown", event, 1600),
    ]);
  },
};
