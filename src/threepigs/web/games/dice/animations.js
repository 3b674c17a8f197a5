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
import { tilePicture } from "./art.js";

/** @import { GameEvent } from "../../base/protocol.js" */
/** @import { DiceBoard } from "./board.js" */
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
 * @param {DiceBoard} board
 * @param {GameEvent} event
 */
async function huff(board, { victim, house }) {
  const { ui } = board;
  const { tiles } = /** @type {View} */ (ui.view).villages[victim][house];
  board.besieged = { seat: victim, tiles, height: tiles.length };
  board.wolf = "inhaling";
  ui.redraw();
  ui.sound("huff");
  await animate(ui.find(".wolf-scene .wolf"), { scale: [0.9, 1.1, 1] }, 950);
  board.wolf = "blowing";
  ui.redraw();
  ui.sound("puff");
  wobble(ui.find(houseAt(victim, house)));
  await wobble(ui.find(".wolf-scene .column"));
  return tiles;
}

/** @type {Record<string, (board: DiceBoard, event: GameEvent, next: View) => Promise<unknown>>} */
export const ANIMATIONS = {
  async rolled({ ui, dice }, event, next) {
    /** @type {number[]} */
    const thrown = event.thrown;
    dice.keepAllBut(thrown);
    ui.sound("dice");
    await Promise.all(
      thrown.map(async (die, n) => {
        await pause(n * 70);
        await tumble(ui.find(`[data-id=die-${die}] .face`));
        ui.view.faces[die] = event.faces[die];
        ui.redraw();
        await pop(ui.find(`[data-id=die-${die}] .face`));
      }),
    );
    ui.narrator.note("rolled", event);
    if (next.phase !== "keep") await pause(500);
  },

  async stopped({ ui }, event) {
    ui.narrator.note("stopped", event);
  },

  async bought(board, event, next) {
    const { ui } = board;
    const { seat, house, material, part, pot } = event;
    const from = ui.boxOf(`[data-id=${material}-${part}] .top`);
    const spent = [...ui.view.spent, ...event.dice];
    board.chosen = null;
    board.building = true;
    Object.assign(
      ui.view,
      structuredClone({ villages: next.villages, stacks: next.stacks, spent }),
    );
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

  async completed({ ui }, event, next) {
    ui.view.scores = next.scores;
    ui.sound("cheer");
    pop(ui.find(houseAt(event.seat, event.house)));
    pop(ui.find(`.seat-${event.seat} .score`));
    await ui.narrator.tell("completed", event);
  },

  async awarded({ ui }, event, next) {
    ui.view.awards = next.awards;
    ui.sound("cheer");
    pop(ui.find(`[data-id=${event.award}]`));
    await ui.narrator.tell("awarded", event, 2000);
  },

  async revealed({ ui }, event, next) {
    const number = next.stacks.findIndex(
      ({ material, part }) => material === event.material && part === event.part,
    );
    ui.view.stacks[number] = next.stacks[number];
    ui.redraw();
    if (event.pot) pop(ui.find(`[data-id=${event.material}-${event.part}] .heap`));
  },

  async wolves(board, event) {
    const { ui } = board;
    board.wolf = "sneaking";
    ui.sound("wolf");
    const told = ui.narrator.tell("wolves", event);
    await animate(
      ui.find(".wolf-scene .wolf"),
      { translate: ["-120% 0", "0 0"], opacity: [0, 1] },
      800,
    );
    await told;
  },

  async nothing_to_blow(board, event) {
    board.wolf = "tired";
    board.ui.sound("sag");
    await board.ui.narrator.tell("nothing_to_blow", event, 1600);
  },

  async huffed({ ui }, event, next) {
    ui.view.target = next.target;
    ui.narrator.note("huffed", event);
    if (!ui.isYours(event.seat)) await ui.narrator.tell("huffed", event);
  },

  async spun({ ui, spinner }, event) {
    await spinner.stopOn(event.material);
    await ui.narrator.tell("spun", event, 700);
  },

  async blown(board, event, next) {
    const { ui } = board;
    const { victim, house, levels } = event;
    const tiles = await huff(board, event);
    const places = [
      (/** @type {number} */ level) => tileAt(houseAt(victim, house), level),
      (/** @type {number} */ level) => tileAt(".wolf-scene", level),
    ];
    const before = places.map((place) => tiles.map((_, level) => ui.boxOf(place(level))));
    Object.assign(ui.view, { villages: next.villages, scores: next.scores });
    if (event.gone) ui.view.target = { seat: victim, house: -1 };
    board.besieged = {
      seat: victim,
      tiles: tiles.filter((_, level) => !levels.includes(level)),
      height: tiles.length,
    };
    ui.sound("tumble");
    const told = ui.narrator.tell("blown", event, 1600);
    for (const [n, boxes] of before.entries()) {
      for (const level of levels) scatter(tilePicture(tiles[level]), boxes[level]);
      const left = boxes.filter((_, level) => !levels.includes(level));
      for (const [level, box] of left.entries()) arrive(ui.find(places[n](level)), box, 600);
    }
    await told;
  },

  async stood(board, event) {
    await huff(board, event);
    board.wolf = "tired";
    board.ui.sound("sag");
    board.ui.view.target = null;
    await board.ui.narrator.tell("stood", event, 1600);
  },

  async ended(board) {
    const { ui } = board;
    board.wolf = board.besieged = null;
    board.building = false;
    ui.sound("chime");
    const told = ui.narrator.tell("ran_out", {}, 1600);
    for (const stack of document.querySelectorAll(".stack.empty")) await wobble(stack);
    await told;
  },
};
