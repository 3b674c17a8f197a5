/** The dice game's events as animations. */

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
import { blowForTheWolf } from "../../table/deeds.js";
import { isYours, withItem } from "../../table/model.js";
import { robotAdmires, robotShrugs } from "../../table/robots.js";
import { spun } from "../../table/spinner.js";
import { tilePicture } from "./art.js";
import { keepAllBut } from "./model.js";

/** @import { Action, GameEvent } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

/**
 * @param {number} seat
 * @param {number} house
 */
const houseAt = (seat, house) => `[data-id=house-${seat}-${house}]`;

/**
 * @param {string} holder
 * @param {number} level
 */
const tileAt = (holder, level) => `${holder} .column > :nth-child(${level + 1}) > .level`;

/**
 * The house takes the spinner's place, large, and the wolf fills his chest and blows at it.
 * @param {TableUi} ui
 * @param {GameEvent} event
 */
async function huff(ui, { victim, house }) {
  const { tiles } = /** @type {View} */ (ui.view).villages[victim][house];
  ui.stage({ wolf: "inhaling", besieged: { seat: victim, tiles, height: tiles.length } });
  ui.sound("huff");
  await animate(ui.find(".wolf-scene .wolf"), { scale: [0.9, 1.1, 1] }, 600);
  await blowForTheWolf(ui, ui.view.turn);
  ui.stage({ wolf: "blowing" });
  ui.sound("puff");
  wobble(ui.find(houseAt(victim, house)));
  await wobble(ui.find(".wolf-scene .column"));
  return tiles;
}

/**
 * @param {TableUi} ui
 * @param {Action} move
 */
export async function preview(ui, move) {
  if (move.kind === "buy") pop(ui.find(`[data-id=${move.material}-${move.part}]`));
  await pause(300);
  if (move.kind !== "reroll") return;
  ui.change(keepAllBut, move.dice);
  await pause(400);
}

/** @type {Record<string, (ui: TableUi, event: GameEvent, next: View) => Promise<unknown>>} */
export const ANIMATIONS = {
  async rolled(ui, event, next) {
    /** @type {number[]} */
    const thrown = event.thrown;
    ui.change(keepAllBut, thrown);
    ui.sound("rattle");
    await Promise.all(
      thrown.map(async (die, n) => {
        await pause(n * 50);
        await tumble(ui.find(`[data-id=die-${die}] .face`));
        ui.reveal({ faces: withItem(ui.view.faces, die, event.faces[die]) });
        pop(ui.find(`[data-id=die-${die}] .face`));
      }),
    );
    ui.narrator.note("rolled", event);
    if (next.phase !== "keep") await pause(500);
  },

  async stopped(ui, event) {
    ui.narrator.note("stopped", event);
  },

  async bought(ui, event, next) {
    const { seat, house, material, part, pot } = event;
    const from = ui.boxOf(`[data-id=${material}-${part}] .top`);
    const spent = [...ui.view.spent, ...event.dice];
    ui.stage({ chosen: null, isBuilding: true });
    ui.reveal({ villages: next.villages, stacks: next.stacks, spent });
    const told = ui.narrator.tell("bought", event);
    const level = part === "door" ? 0 : next.villages[seat][house].tiles.length - 1;
    await fly(
      tilePicture({ material, part, pot }),
      from,
      ui.find(tileAt(houseAt(seat, house), level)),
    );
    ui.sound("place");
    await told;
  },

  async completed(ui, event, next) {
    ui.reveal({ scores: next.scores });
    ui.sound("cheer");
    pop(ui.find(houseAt(event.seat, event.house)));
    pop(ui.find(`.seat-${event.seat} .score`));
    const told = ui.narrator.tell("completed", event);
    robotAdmires(ui, event.seat);
    await told;
  },

  async awarded(ui, event, next) {
    ui.reveal({ awards: next.awards });
    ui.sound("cheer");
    pop(ui.find(`[data-id=${event.award}]`));
    await ui.narrator.tell("awarded", event, 2000);
  },

  async revealed(ui, event, next) {
    const number = next.stacks.findIndex(
      ({ material, part }) => material === event.material && part === event.part,
    );
    ui.reveal({ stacks: withItem(ui.view.stacks, number, next.stacks[number]) });
    if (event.pot) pop(ui.find(`[data-id=${event.material}-${event.part}] .heap`));
  },

  async wolves(ui, event) {
    ui.stage({ wolf: "sneaking" });
    ui.sound("wolf");
    const told = ui.narrator.tell("wolves", event);
    await animate(
      ui.find(".wolf-scene .wolf"),
      { translate: ["-120% 0", "0 0"], opacity: [0, 1] },
      800,
    );
    await told;
  },

  async nothing_to_blow(ui, event) {
    ui.stage({ wolf: "tired" });
    ui.sound("sag");
    await ui.narrator.tell("nothing_to_blow", event, 1600);
  },

  async huffed(ui, event, next) {
    ui.reveal({ target: next.target });
    ui.narrator.note("huffed", event);
    if (!isYours(ui.table, event.seat)) await ui.narrator.tell("huffed", event);
  },

  spun,

  async blown(ui, event, next) {
    const { victim, house, levels } = event;
    const tiles = await huff(ui, event);
    const places = [
      (/** @type {number} */ level) => tileAt(houseAt(victim, house), level),
      (/** @type {number} */ level) => tileAt(".wolf-scene", level),
    ];
    const before = places.map((place) => tiles.map((_, level) => ui.boxOf(place(level))));
    ui.reveal({ villages: next.villages, scores: next.scores });
    if (event.gone) ui.reveal({ target: { seat: victim, house: -1 } });
    const standing = tiles.filter((_, level) => !levels.includes(level));
    ui.stage({ besieged: { seat: victim, tiles: standing, height: tiles.length } });
    ui.sound("tumble");
    const told = ui.narrator.tell("blown", event, 1600);
    robotShrugs(ui, victim);
    for (const [n, boxes] of before.entries()) {
      for (const level of levels) scatter(tilePicture(tiles[level]), boxes[level]);
      const left = boxes.filter((_, level) => !levels.includes(level));
      for (const [level, box] of left.entries()) arrive(ui.find(places[n](level)), box, 600);
    }
    await told;
  },

  async stood(ui, event) {
    await huff(ui, event);
    ui.stage({ wolf: "tired" });
    ui.sound("sag");
    ui.reveal({ target: null });
    await ui.narrator.tell("stood", event, 1600);
  },

  async ended(ui) {
    ui.stage({ wolf: null, besieged: null, isBuilding: false });
    ui.sound("chime");
    const told = ui.narrator.tell("ran_out", {}, 1600);
    for (const stack of document.querySelectorAll(".stack.empty")) await wobble(stack);
    await told;
  },
};
