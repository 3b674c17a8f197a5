/** The chase game's events as animations. */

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
} from "../../controls/motion.js";
import { withFields } from "../../table/model.js";
import { robotAdmires, robotShrugs } from "../../table/robots.js";
import { html, render } from "../../vendor/lit-html.js";
import { giftPicture, housePicture, piecePicture } from "./art.js";
import { faceHouse } from "./model.js";

/** @import { GameEvent } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { Huff } from "./model.js" */
/** @import { Pig, View } from "./view.js" */

/** @typedef {(ui: TableUi, event: GameEvent, next: View) => Promise<void>} EventAnimation */

/** @param {number} seat */
const pigOf = (seat) => `[data-id=pig-${seat}]`;
const WOLF = "[data-id=wolf]";

/**
 * @param {TableUi} ui
 * @param {Partial<Huff>} fields
 */
function stageHuff(ui, fields) {
  const { huff } = ui.table.board;
  if (huff) ui.stage({ huff: { ...huff, ...fields } });
}

/**
 * @param {TableUi} ui
 * @param {string} runner
 * @param {() => void} move
 * @param {number} ms
 */
async function run(ui, runner, move, ms) {
  const from = ui.boxOf(runner);
  move();
  await arrive(ui.find(runner), from, ms, 0.25);
}

/**
 * A gift's picture rises over its pig whenever it is used.
 * @param {TableUi} ui
 * @param {number} seat
 * @param {string} kind
 */
function showGift(ui, seat, kind) {
  const box = ui.view.pigs[seat].kind === kind && ui.boxOf(pigOf(seat));
  if (!box) return;
  const rise = { translate: ["0 -50%", "0 -130%"], scale: [0.6, 1.3], opacity: [1, 1, 0] };
  aloft(giftPicture(kind), box, (gift) => animate(gift, rise, 900));
}

/** @type {EventAnimation} */
async function raiseWall(ui, event, next) {
  showGift(ui, event.seat, "strong");
  const { seat, wall, material } = event;
  const from = ui.boxOf(pigOf(seat));
  const panel = `.seat-${seat} .wall:nth-child(${wall + 1})`;
  ui.revealItem("pigs", seat, { load: next.pigs[seat].load });
  ui.reveal({ points: next.points });
  ui.narrator.note(event.type, event);
  await fly(piecePicture(material), from, ui.find(`.seat-${seat} .home`), { hide: false });
  ui.revealItem("pigs", seat, next.pigs[seat]);
  ui.sound("place");
  await animate(ui.find(panel), { scale: ["1 0", "1 1.15", "1 1"] }, 450);
}

/** @type {Record<string, EventAnimation>} */
export const ANIMATIONS = {
  async picked(ui, event, next) {
    ui.reveal({ pigs: next.pigs, kinds: next.kinds });
    ui.sound("collect");
    await ui.narrator.tell("picked", event);
  },

  async scattered(ui, { space, opening }, next) {
    ui.reveal({ pieces: next.pieces });
    animate(ui.find(`[data-id=${space}] .lying`), { scale: [0, 1.2, 1] }, 350);
    await pause(opening ? 50 : 120);
  },

  async catches_up(ui, event, { points, allowance, turn }) {
    ui.reveal({ points, allowance, turn });
    ui.sound("collect");
    const told = ui.narrator.tell("catches_up", event, 1000);
    pop(ui.find("[data-id=points]"));
    await told;
  },

  async stepped(ui, event, next) {
    ui.narrator.note("stepped", event);
    ui.sound("hop", next.allowance - next.points);
    ui.reveal({ points: next.points });
    await run(
      ui,
      pigOf(event.seat),
      () => ui.revealItem("pigs", event.seat, { space: event.space }),
      300,
    );
  },

  async gathered(ui, event, next) {
    showGift(ui, event.seat, event.space === ui.view.pigs[event.seat].space ? "fast" : "smart");
    const from = ui.boxOf(`[data-id=${event.space}] .lying`);
    ui.reveal({ pieces: next.pieces, pigs: next.pigs, points: next.points });
    ui.narrator.note("gathered", event);
    await fly(
      piecePicture(event.material),
      from,
      ui.find(`[data-id=load-${next.pigs[event.seat].load.length - 1}] .piece`),
    );
    ui.sound("collect");
  },

  async dropped(ui, event) {
    ui.narrator.note("dropped", event);
    scatter(piecePicture(event.material), ui.boxOf(pigOf(event.seat)));
  },

  built: raiseWall,
  rebuilt: raiseWall,

  async finished(ui, event) {
    ui.sound("cheer");
    pop(ui.find(`.seat-${event.seat} .home`));
    const told = ui.narrator.tell("finished", event, 1600);
    robotAdmires(ui, event.seat);
    await told;
  },

  async stopped(ui, event) {
    if (event.at_home) ui.narrator.note("safe", event);
  },

  async chased(ui, event) {
    const wolf = ui.boxOf(WOLF);
    if (!wolf) return;
    const size = Math.max(40, wolf.width * 0.7);
    await aloft(
      pipDie(null, "#e4e6ee"),
      new DOMRect(wolf.x + (wolf.width - size) / 2, wolf.y - size, size, size),
      async (die) => {
        ui.sound("rattle");
        await tumble(die);
        render(pipDie(event.roll, "#e4e6ee"), die);
        await ui.narrator.tell(event.roll ? "chased" : "dozed", event, 650);
      },
    );
    for (const space of event.path) {
      ui.sound("place");
      await run(ui, WOLF, () => ui.reveal({ wolf: space }), 300);
    }
  },

  async escaped() {},

  async caught(ui, event, next) {
    const { seat, home, den, lost } = event;
    ui.sound("wolf");
    const told = ui.narrator.tell("caught", event, 1800);
    robotShrugs(ui, seat);
    await wobble(ui.find(pigOf(seat)));
    for (const material of lost) scatter(piecePicture(material), ui.boxOf(pigOf(seat)));
    await run(
      ui,
      pigOf(seat),
      () => ui.revealItem("pigs", seat, { space: home, load: next.pigs[seat].load }),
      700,
    );
    await run(ui, WOLF, () => ui.reveal({ wolf: den }), 450);
    await told;
  },

  async huff_begins(ui, event) {
    // A hint's odds are for its own player's house, which may not be the one that he comes to.
    ui.change(withFields, { bulb: null });
    ui.sound("wolf");
    pop(ui.find(WOLF));
    await ui.narrator.tell("huff_begins", event, 1600);
  },

  async huffed(ui, event) {
    ui.change(faceHouse, event.seat);
    await ui.cues.wait(event.seat, "throw", { seat: event.seat });
    stageHuff(ui, { pose: "inhaling" });
    ui.sound("huff");
    await ui.narrator.tell("cry", event, 1600);
    ui.sound("rattle");
    await Promise.all([1, 2].map((die) => tumble(ui.find(`.pair > :nth-child(${die})`))));
    stageHuff(ui, { pose: "blowing", dice: event.dice, total: event.total });
    ui.sound("puff");
    const told = ui.narrator.tell("huffed", event, 1600);
    for (let gust = 0; gust < 3; gust++) await wobble(ui.find(".huff .home"));
    await told;
  },

  async stood(ui, event) {
    stageHuff(ui, { pose: "tired" });
    ui.sound("sag");
    await ui.narrator.tell("stood", event, 1600);
  },

  async breached(ui, { seat, walls: [lost] }) {
    /** @type {Pig} */
    const pig = ui.view.pigs[seat];
    const wall = pig.walls.indexOf(lost);
    scatter(piecePicture(lost), ui.boxOf(`.huff .wall:nth-child(${wall + 1})`));
    const walls = pig.walls.filter((_, n) => n !== wall);
    ui.revealItem("pigs", seat, { walls, strength: pig.strength - ui.view.strengths[lost] });
    ui.sound("tumble");
    await ui.narrator.tell("breached", { seat }, 1600);
  },

  async blown(ui, event) {
    /** @type {string[]} */
    const walls = event.walls;
    for (const [n, material] of walls.entries())
      scatter(piecePicture(material), ui.boxOf(`.huff .wall:nth-child(${n + 1})`));
    scatter(
      html`<div class="pig-${ui.pig(event.seat)}">${housePicture(walls, walls.length)}</div>`,
      ui.boxOf(".huff .home"),
    );
    ui.revealItem("pigs", event.seat, { walls: [], chance: 0 });
    ui.sound("tumble");
    await ui.narrator.tell("blown", event, 1600);
  },
};
