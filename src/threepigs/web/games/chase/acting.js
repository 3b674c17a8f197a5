/** The chase game's events, acted out. */

import { pipDie } from "../../art/pips.js";
import {
  aloft,
  animate,
  arrive,
  fly,
  pause,
  pop,
  scatter,
  tumble,
  wobble,
} from "../../table/motion.js";
import { html, render } from "../../vendor/lit-html.js";
import { housePicture, piecePicture } from "./art.js";

/** @import { GameEvent } from "../../app/protocol.js" */
/** @import { Stage } from "../../table/stage.js" */
/** @import { ChaseBoard } from "./board.js" */
/** @import { View } from "./view.js" */

/** @typedef {(board: ChaseBoard, event: GameEvent, next: View) => Promise<void>} Act */

/** @param {number} seat */
const pigOf = (seat) => `[data-id=pig-${seat}]`;
const WOLF = "[data-id=wolf]";

/**
 * @param {Stage} stage
 * @param {string} runner
 * @param {() => void} move
 * @param {number} ms
 */
async function run(stage, runner, move, ms) {
  const from = stage.boxOf(runner);
  move();
  stage.redraw();
  await arrive(stage.find(runner), from, ms, 0.25);
}

/** @type {Act} */
async function raiseWall({ stage }, event, next) {
  const { seat, wall, material } = event;
  const from = stage.boxOf(pigOf(seat));
  const panel = `.seat-${seat} .wall:nth-child(${wall + 1})`;
  stage.view.pigs[seat].load = next.pigs[seat].load;
  stage.view.points = next.points;
  stage.narrator.note(event.type, event);
  await fly(piecePicture(material), from, stage.find(`.seat-${seat} .home`), { hide: false });
  stage.view.pigs[seat] = structuredClone(next.pigs[seat]);
  stage.redraw();
  stage.sound("place");
  await animate(stage.find(panel), { scale: ["1 0", "1 1.15", "1 1"] }, 450);
}

/** @type {Record<string, Act>} */
export const ACTS = {
  async picked({ stage }, event, next) {
    Object.assign(stage.view, structuredClone({ pigs: next.pigs, kinds: next.kinds }));
    stage.sound("collect");
    await stage.narrator.tell("picked", event);
  },

  async scattered({ stage }, { space, opening }, next) {
    stage.view.pieces = next.pieces;
    stage.redraw();
    animate(stage.find(`[data-id=${space}] .lying`), { scale: [0, 1.2, 1] }, 350);
    await pause(opening ? 70 : 250);
  },

  async stepped({ stage }, event, next) {
    stage.narrator.note("stepped", event);
    stage.sound("hop", stage.view.options.action_points - next.points);
    stage.view.points = next.points;
    await run(
      stage,
      pigOf(event.seat),
      () => Object.assign(stage.view.pigs[event.seat], { space: event.space }),
      300,
    );
  },

  async gathered({ stage }, event, next) {
    const from = stage.boxOf(`[data-id=${event.space}] .lying`);
    Object.assign(
      stage.view,
      structuredClone({ pieces: next.pieces, pigs: next.pigs, points: next.points }),
    );
    stage.narrator.note("gathered", event);
    await fly(
      piecePicture(event.material),
      from,
      stage.find(`[data-id=load-${next.pigs[event.seat].load.length - 1}] .piece`),
    );
    stage.sound("collect");
  },

  async dropped({ stage }, event) {
    stage.narrator.note("dropped", event);
    scatter(piecePicture(event.material), stage.boxOf(pigOf(event.seat)));
  },

  built: raiseWall,
  rebuilt: raiseWall,

  async finished({ stage }, event) {
    stage.sound("cheer");
    pop(stage.find(`.seat-${event.seat} .home`));
    await stage.narrator.tell("finished", event, 1700);
  },

  async stopped({ stage }, event) {
    if (event.at_home) stage.narrator.note("safe", event);
  },

  async chased({ stage }, event) {
    const wolf = stage.boxOf(WOLF);
    if (!wolf) return;
    const size = Math.max(40, wolf.width * 0.7);
    await aloft(
      pipDie(null, "#e4e6ee"),
      new DOMRect(wolf.x + (wolf.width - size) / 2, wolf.y - size, size, size),
      async (die) => {
        stage.sound("dice");
        await tumble(die);
        render(pipDie(event.roll, "#e4e6ee"), die);
        await stage.narrator.tell(event.roll ? "chased" : "dozed", event, 650);
      },
    );
    for (const space of event.path) {
      stage.sound("place");
      await run(stage, WOLF, () => Object.assign(stage.view, { wolf: space }), 420);
    }
  },

  async escaped() {},

  async caught({ stage }, event) {
    const { seat, home, den, lost } = event;
    stage.sound("wolf");
    const told = stage.narrator.tell("caught", event, 2200);
    await wobble(stage.find(pigOf(seat)));
    for (const material of lost) scatter(piecePicture(material), stage.boxOf(pigOf(seat)));
    await run(
      stage,
      pigOf(seat),
      () => Object.assign(stage.view.pigs[seat], { space: home, load: [] }),
      700,
    );
    await run(stage, WOLF, () => Object.assign(stage.view, { wolf: den }), 700);
    await told;
  },

  async huff_begins({ stage }, event) {
    // A hint's odds are for its own player's house, which may not be the one that he comes to.
    stage.hints.putOut();
    stage.sound("wolf");
    pop(stage.find(WOLF));
    await stage.narrator.tell("huff_begins", event, 1800);
  },

  async huffed(board, event) {
    const { stage } = board;
    const huff = board.faceHouse(event.seat);
    await stage.cues.wait(event.seat, "throw", { seat: event.seat });
    huff.pose = "inhaling";
    stage.sound("huff");
    await stage.narrator.tell("cry", event, 1500);
    stage.sound("dice");
    await Promise.all([1, 2].map((die) => tumble(stage.find(`.pair > :nth-child(${die})`))));
    Object.assign(huff, { pose: "blowing", dice: event.dice, total: event.total });
    stage.sound("puff");
    const told = stage.narrator.tell("huffed", event, 1900);
    for (let gust = 0; gust < 3; gust++) await wobble(stage.find(".huff .home"));
    await told;
  },

  async stood({ stage, huff }, event) {
    if (huff) huff.pose = "tired";
    stage.sound("sag");
    await stage.narrator.tell("stood", event, 2200);
  },

  async blown({ stage }, event) {
    /** @type {string[]} */
    const walls = event.walls;
    for (const [n, material] of walls.entries())
      scatter(piecePicture(material), stage.boxOf(`.huff .wall:nth-child(${n + 1})`));
    scatter(
      html`<div class="pig-${stage.pig(event.seat)}">${housePicture(walls, walls.length)}</div>`,
      stage.boxOf(".huff .home"),
    );
    Object.assign(stage.view.pigs[event.seat], { walls: [], chance: 0 });
    stage.sound("tumble");
    await stage.narrator.tell("blown", event, 2000);
  },
};
