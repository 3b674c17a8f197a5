/** The race game's events as animations. */

import { animate, arrive, fly, pop, scatter, tumble, wobble } from "../../controls/motion.js";
import { deed } from "../../table/deeds.js";
import { robotAdmires, robotShrugs } from "../../table/robots.js";
import { spun } from "../../table/spinner.js";
import { countAlong } from "../../table/track/counting.js";
import { levelOf } from "../../table/track/counting-model.js";
import { huff } from "../../table/wolf-scene.js";
import { half } from "./art.js";

/** @import { GameEvent } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */
/** @import { Place } from "../../table/track/counting-model.js" */

/**
 * @param {number} seat
 * @param {string} material
 */
const houseOf = (seat, material) => `.seat-${seat} .halves.${material}`;

/**
 * @param {TableUi} ui
 * @param {number} seat
 * @param {Place} place
 * @param {number} ms
 */
async function hop(ui, seat, place, ms) {
  const pig = `[data-id=pig-${seat}]`;
  const from = ui.boxOf(pig);
  ui.revealItem("pigs", seat, { place });
  await arrive(ui.find(pig), from, ms, 0.45);
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 * @param {string} material
 * @param {DOMRect | undefined} from
 */
async function slotIn(ui, seat, material, from) {
  const { pieces } = ui.view.pigs[seat];
  const side = pieces[material];
  ui.stage({ found: { material, side } });
  const slotted = deed(ui, seat, "slot");
  const held = ui.boxOf(".found .half");
  await slotted;
  ui.stage({ found: null });
  ui.revealItem("pigs", seat, { pieces: { ...pieces, [material]: side + 1 } });
  await fly(
    half(material, side),
    held ?? from,
    ui.find(`${houseOf(seat, material)} > :nth-child(${side + 1})`),
  );
  ui.sound("collect");
}

/** @type {Record<string, (ui: TableUi, event: GameEvent, next: View) => Promise<unknown>>} */
export const ANIMATIONS = {
  async rolled(ui, event) {
    ui.reveal({ die: null });
    ui.sound("rattle");
    await tumble(ui.find(".die .art"));
    ui.reveal({ die: event.pips });
    // A child who counts is told the number with the prompt, or is to find it.
    if (!levelOf(ui.table, event.seat)) await ui.narrator.tell("rolled", event, 600);
  },

  hopped: (ui, { seat, path }) => countAlong(ui, path, (place, ms) => hop(ui, seat, place, ms)),

  async collected(ui, event) {
    const source = ui.boxOf(".spinner") ?? ui.boxOf(`[data-id=pig-${event.seat}]`);
    ui.narrator.tell("collected", event);
    await slotIn(ui, event.seat, event.material, source);
  },

  async not_needed(ui, event) {
    wobble(ui.find(houseOf(event.seat, event.material)));
    await ui.narrator.tell("not_needed", event);
  },

  async completed(ui, event) {
    ui.sound("cheer");
    pop(ui.find(houseOf(event.seat, event.material)));
    const told = ui.narrator.tell("completed", event);
    robotAdmires(ui, event.seat);
    await told;
  },

  async going_home(ui, event) {
    ui.revealItem("pigs", event.seat, { going_home: true });
    pop(ui.find("[data-id=middle-0] .art"));
    await ui.narrator.tell("going_home", event, 1600);
  },

  async wolf(ui, event) {
    ui.stage({ wolf: "sneaking" });
    ui.sound("wolf");
    const told = ui.narrator.tell("wolf", event);
    await Promise.all([
      told,
      animate(ui.find(".wolf-scene"), { scale: [0.3, 1], opacity: [0, 1] }, 400),
    ]);
  },

  spun,

  async worn_out(ui, event) {
    await huff(ui, "bricks");
    ui.stage({ wolf: "tired" });
    ui.sound("sag");
    await ui.narrator.tell("worn_out", event, 1600);
  },

  async nothing_to_take(ui, event) {
    ui.stage({ wolf: "tired" });
    await ui.narrator.tell("nothing_to_take", event, 1600);
  },

  async huffed(ui, event) {
    ui.stage({ victim: event.victim });
    ui.narrator.tell("huffed", event, 2000);
    await huff(ui, ui.view.spinner);
    ui.stage({ wolf: null });
  },

  async robbed(ui, event, next) {
    const { seat, victim, material, kept } = event;
    const { pieces, going_home } = next.pigs[victim];
    const side = pieces[material];
    const from = ui.boxOf(`${houseOf(victim, material)} > :nth-child(${side + 1})`);
    ui.revealItem("pigs", victim, { pieces, going_home });
    const told = ui.narrator.tell("robbed", event);
    robotShrugs(ui, victim);
    await Promise.all([
      told,
      kept ? slotIn(ui, seat, material, from) : scatter(half(material, side), from),
    ]);
  },

  async sent_back(ui, event) {
    await Promise.all([
      ui.narrator.tell("sent_back", event),
      hop(ui, event.seat, event.place, 800),
    ]);
  },

  async safe(ui, event) {
    ui.sound("cheer");
    await ui.narrator.tell("safe", event, 1600);
  },
};
