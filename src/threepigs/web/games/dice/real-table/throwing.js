/** The page of spinner and dice, for a box that has lost its own: its luck, sound and motion. */

import { slices } from "../../../art/wheel.js";
import { sound } from "../../../audio/sound.js";
import { renderNow } from "../../../base/render.js";
import { Store } from "../../../base/store.js";
import { gameCalled } from "../../../client/games.js";
import { animate, paced } from "../../../controls/motion.js";
import { Words } from "../../../words/words.js";
import { pathWith } from "./address.js";
import { SIDES } from "./sides.js";
import * as model from "./throwing-model.js";
import { throwingView } from "./throwing-view.js";

const SPIN_MS = 2300;
const SLOWING = "cubic-bezier(.15,.6,.25,1)";
const THROW_MS = 500;
const TUMBLE = { rotate: ["-360deg", "0deg"], scale: [0.3, 1] };

/** From 0 up to 1, by the system's generator. */
const luck = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

/**
 * @param {string} line The position that the editor had, to go back to.
 * @returns {import("../../../shell/router.js").Page}
 */
export function throwing(line) {
  const usual = gameCalled("dice").options.find(({ name }) => name === "spinner")?.default;
  const [words, shares] = [new Words("dice"), model.sharesIn(line, usual)];
  const store = new Store(model.UNTOUCHED);

  async function spin() {
    const before = store.now;
    if (store.change(model.spin) === before) return;
    const landed = model.landing(slices(shares), luck() * 360);
    if (paced(1)) sound("spin", paced(SPIN_MS) / 1000);
    const rotate = [`${before.angle}deg`, `${landed.angle + 4 * 360}deg`];
    await animate(document.querySelector(".arrow"), { rotate }, SPIN_MS, SLOWING);
    store.change(model.stopSpinning, landed);
  }

  /** @param {boolean} afresh */
  async function roll(afresh) {
    const before = store.now;
    const thrown = SIDES.map((sides) => sides[Math.floor(luck() * sides.length)]);
    if (store.change(model.roll, thrown, afresh) === before) return;
    sound("rattle");
    renderNow();
    const dice = [...document.querySelectorAll(".throwing .five .art.face")];
    const moving = dice.filter((_, die) => afresh || !before.kept[die]);
    await Promise.all(moving.map((it) => animate(it, TUMBLE, THROW_MS)));
    store.change(model.stopRolling);
  }

  /** @param {number} die */
  function tapDie(die) {
    if (!store.now.rolls) return roll(true);
    store.change(model.keepOrFree, die);
    sound("tap");
  }

  const context = { words, shares, back: pathWith("board", line), spin, roll, tapDie };
  return {
    title: () => words.say("throwing"),
    awake: () => true,
    draw: () => throwingView(store.now, context),
  };
}
