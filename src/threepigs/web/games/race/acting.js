/** The race game's events, acted out. */

import { speak } from "../../app/speech.js";
import {
  animate,
  arrive,
  fly,
  paced,
  pause,
  pop,
  scatter,
  tumble,
  wobble,
} from "../../table/motion.js";
import { half } from "./art.js";
import { huffAt } from "./huff.js";
import { idOf } from "./view.js";

/** @import { GameEvent } from "../../app/protocol.js" */
/** @import { Stage } from "../../table/stage.js" */
/** @import { RaceBoard } from "./board.js" */
/** @import { Place, View } from "./view.js" */

/**
 * @param {number} seat
 * @param {string} material
 */
const houseOf = (seat, material) => `.seat-${seat} .halves.${material}`;

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {Place} place
 * @param {number} ms
 */
async function hop(stage, seat, place, ms) {
  const pig = `[data-id=pig-${seat}]`;
  const from = stage.boxOf(pig);
  stage.view.pigs[seat].place = place;
  stage.redraw();
  await arrive(stage.find(pig), from, ms, 0.45);
}

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {string} material
 * @param {DOMRect | undefined} from
 */
async function slotIn(stage, seat, material, from) {
  const side = stage.view.pigs[seat].pieces[material]++;
  stage.redraw();
  await fly(
    half(material, side),
    from,
    stage.find(`${houseOf(seat, material)} > :nth-child(${side + 1})`),
  );
  stage.sound("collect");
}

/** @type {Record<string, (board: RaceBoard, event: GameEvent, next: View) => Promise<unknown>>} */
export const ACTS = {
  async rolled({ stage }, event) {
    stage.view.die = null;
    stage.redraw();
    stage.sound("dice");
    await tumble(stage.find(".die .art"));
    stage.view.die = event.pips;
    await stage.narrator.tell("rolled", event, 700);
  },

  async hopped({ stage, track }, { seat, path }) {
    const { settings, seats } = stage.position;
    const counting = settings.count_yourself && !seats[seat].bot && !stage.remote;
    let landing;
    for (const [n, place] of path.entries()) {
      if (counting) {
        // The next square is offered while the pig is still in the air, so no quick tap is lost.
        track.wanted = idOf(place);
        await stage.cues.wait(seat, n ? "count.on" : "count", {
          count: n,
          pips: stage.view.die,
        });
      }
      track.counted.set(idOf(place), n + 1);
      stage.sound("hop", n);
      if (paced(1) >= 1 && !counting && !stage.closed) speak(String(n + 1));
      landing = hop(stage, seat, place, 380);
      if (!counting) await landing.then(() => pause(140));
    }
    track.wanted = null;
    stage.redraw();
    await landing;
    if (counting) await stage.narrator.tell("counted", { count: path.length }, 600);
    else await pause(250);
  },

  async collected({ stage }, event) {
    const source = stage.boxOf(".spinner") ?? stage.boxOf(`[data-id=pig-${event.seat}]`);
    await Promise.all([
      stage.narrator.tell("collected", event),
      slotIn(stage, event.seat, event.material, source),
    ]);
  },

  async not_needed({ stage }, event) {
    wobble(stage.find(houseOf(event.seat, event.material)));
    await stage.narrator.tell("not_needed", event);
  },

  async completed({ stage }, event) {
    stage.sound("cheer");
    pop(stage.find(houseOf(event.seat, event.material)));
    await stage.narrator.tell("completed", event);
  },

  async going_home({ stage }, event) {
    stage.view.pigs[event.seat].going_home = true;
    pop(stage.find("[data-id=middle-0] .art"));
    await stage.narrator.tell("going_home", event, 1900);
  },

  async wolf(board, event) {
    const { stage } = board;
    board.wolf = "sneaking";
    stage.sound("wolf");
    const told = stage.narrator.tell("wolf", event);
    await Promise.all([
      told,
      animate(stage.find(".lair"), { scale: [0.3, 1], opacity: [0, 1] }, 400),
    ]);
  },

  async spun({ stage, spinner }, event) {
    await spinner.stopOn(event.material);
    await stage.narrator.tell("spun", event, 700);
  },

  async worn_out(board, event) {
    board.bricks = true;
    board.wolf = "blowing";
    board.stage.sound("puff");
    board.stage.redraw();
    await pause(1000);
    board.wolf = "tired";
    board.stage.sound("sag");
    await board.stage.narrator.tell("worn_out", event, 1900);
  },

  async nothing_to_take(board, event) {
    board.wolf = "tired";
    await board.stage.narrator.tell("nothing_to_take", event, 1600);
  },

  async huffed(board, event) {
    board.victim = event.victim;
    board.wolf = null;
    const { stage } = board;
    const cry = stage.narrator.tell("huffed", event, 2000);
    await huffAt(stage, houseOf(event.victim, stage.view.spinner), cry);
  },

  async robbed({ stage }, event, next) {
    const { seat, victim, material, kept } = event;
    const side = --stage.view.pigs[victim].pieces[material];
    const from = stage.boxOf(`${houseOf(victim, material)} > :nth-child(${side + 1})`);
    stage.view.pigs[victim].going_home = next.pigs[victim].going_home;
    const told = stage.narrator.tell("robbed", event);
    await Promise.all([
      told,
      kept ? slotIn(stage, seat, material, from) : scatter(half(material, side), from),
    ]);
  },

  async sent_back({ stage }, event) {
    await Promise.all([
      stage.narrator.tell("sent_back", event),
      hop(stage, event.seat, event.place, 800),
    ]);
  },

  async safe({ stage }, event) {
    stage.sound("cheer");
    await stage.narrator.tell("safe", event, 1600);
  },
};
