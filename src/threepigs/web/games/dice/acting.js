/** The dice game's events, acted out. */

import { animate, arrive, fly, pause, pop, scatter, tumble, wobble } from "../../table/motion.js";
import { tilePicture } from "./art.js";

/** @import { GameEvent } from "../../app/protocol.js" */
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
  const { stage } = board;
  const { tiles } = /** @type {View} */ (stage.view).villages[victim][house];
  board.besieged = { seat: victim, tiles, height: tiles.length };
  board.wolf = "inhaling";
  stage.redraw();
  stage.sound("huff");
  await animate(stage.find(".lair .wolf"), { scale: [0.9, 1.1, 1] }, 950);
  board.wolf = "blowing";
  stage.redraw();
  stage.sound("puff");
  wobble(stage.find(houseAt(victim, house)));
  await wobble(stage.find(".lair .column"));
  return tiles;
}

/** @type {Record<string, (board: DiceBoard, event: GameEvent, next: View) => Promise<unknown>>} */
export const ACTS = {
  async rolled({ stage, dice }, event, next) {
    /** @type {number[]} */
    const thrown = event.thrown;
    dice.keepAllBut(thrown);
    stage.sound("dice");
    await Promise.all(
      thrown.map(async (die, n) => {
        await pause(n * 70);
        await tumble(stage.find(`[data-id=die-${die}] .face`));
        stage.view.faces[die] = event.faces[die];
        stage.redraw();
        await pop(stage.find(`[data-id=die-${die}] .face`));
      }),
    );
    stage.narrator.note("rolled", event);
    if (next.phase !== "keep") await pause(500);
  },

  async stopped({ stage }, event) {
    stage.narrator.note("stopped", event);
  },

  async bought(board, event, next) {
    const { stage } = board;
    const { seat, house, material, part, pot } = event;
    const from = stage.boxOf(`[data-id=${material}-${part}] .top`);
    const spent = [...stage.view.spent, ...event.dice];
    board.chosen = null;
    board.building = true;
    Object.assign(
      stage.view,
      structuredClone({ villages: next.villages, stacks: next.stacks, spent }),
    );
    const told = stage.narrator.tell("bought", event);
    const level = part === "door" ? 0 : next.villages[seat][house].tiles.length - 1;
    await fly(
      tilePicture({ material, part, pot }),
      from,
      stage.find(tileAt(houseAt(seat, house), level)),
    );
    stage.sound("place");
    await told;
  },

  async completed({ stage }, event, next) {
    stage.view.scores = next.scores;
    stage.sound("cheer");
    pop(stage.find(houseAt(event.seat, event.house)));
    pop(stage.find(`.seat-${event.seat} .score`));
    await stage.narrator.tell("completed", event);
  },

  async awarded({ stage }, event, next) {
    stage.view.awards = next.awards;
    stage.sound("cheer");
    pop(stage.find(`[data-id=${event.award}]`));
    await stage.narrator.tell("awarded", event, 2000);
  },

  async revealed({ stage }, event, next) {
    const number = next.stacks.findIndex(
      ({ material, part }) => material === event.material && part === event.part,
    );
    stage.view.stacks[number] = next.stacks[number];
    stage.redraw();
    if (event.pot) pop(stage.find(`[data-id=${event.material}-${event.part}] .heap`));
  },

  async wolves(board, event) {
    const { stage } = board;
    board.wolf = "sneaking";
    stage.sound("wolf");
    const told = stage.narrator.tell("wolves", event);
    await animate(
      stage.find(".lair .wolf"),
      { translate: ["-120% 0", "0 0"], opacity: [0, 1] },
      800,
    );
    await told;
  },

  async nothing_to_blow(board, event) {
    board.wolf = "tired";
    board.stage.sound("sag");
    await board.stage.narrator.tell("nothing_to_blow", event, 1600);
  },

  async huffed({ stage }, event, next) {
    stage.view.target = next.target;
    stage.narrator.note("huffed", event);
    if (!stage.isYours(event.seat)) await stage.narrator.tell("huffed", event);
  },

  async spun({ stage, spinner }, event) {
    await spinner.stopOn(event.material);
    await stage.narrator.tell("spun", event, 700);
  },

  async blown(board, event, next) {
    const { stage } = board;
    const { victim, house, levels } = event;
    const tiles = await huff(board, event);
    const places = [
      (/** @type {number} */ level) => tileAt(houseAt(victim, house), level),
      (/** @type {number} */ level) => tileAt(".lair", level),
    ];
    const before = places.map((place) => tiles.map((_, level) => stage.boxOf(place(level))));
    Object.assign(stage.view, { villages: next.villages, scores: next.scores });
    if (event.gone) stage.view.target = { seat: victim, house: -1 };
    board.besieged = {
      seat: victim,
      tiles: tiles.filter((_, level) => !levels.includes(level)),
      height: tiles.length,
    };
    stage.sound("tumble");
    const told = stage.narrator.tell("blown", event, 1600);
    for (const [n, boxes] of before.entries()) {
      for (const level of levels) scatter(tilePicture(tiles[level]), boxes[level]);
      const left = boxes.filter((_, level) => !levels.includes(level));
      for (const [level, box] of left.entries()) arrive(stage.find(places[n](level)), box, 600);
    }
    await told;
  },

  async stood(board, event) {
    await huff(board, event);
    board.wolf = "tired";
    board.stage.sound("sag");
    board.stage.view.target = null;
    await board.stage.narrator.tell("stood", event, 1600);
  },

  async ended(board) {
    const { stage } = board;
    board.wolf = board.besieged = null;
    board.building = false;
    stage.sound("turn");
    const told = stage.narrator.tell("ran_out", {}, 1600);
    for (const stack of document.querySelectorAll(".stack.empty")) await wobble(stack);
    await told;
  },
};
