/** Characters and scenery answer a touch. They only look on, so they never take a tap from play. */

import { sound } from "../audio/sound.js";
import { holds } from "../input/repeated-taps.js";
import { isStill } from "./motion.js";

/** @import { Effect } from "../audio/sound.js" */

const HOP = { translate: ["0 0", "0 -22%", "0 0", "0 -8%", "0 0"] };
const SWAY = { rotate: ["0deg", "-9deg", "7deg", "-4deg", "0deg"] };
const SQUASH = { scale: ["1 1", "1.25 0.7", "0.9 1.25", "1 1"] };

/** @type {Record<string, [PropertyIndexedKeyframes, Effect]>} By a drawing's `data-toy`. */
const TOYS = {
  pig: [HOP, "oink"],
  wolf: [SWAY, "growl"],
  tree: [SWAY, "rustle"],
  flower: [SQUASH, "boing"],
  cloud: [SQUASH, "rustle"],
  duck: [HOP, "quack"],
  bird: [HOP, "tweet"],
  owl: [SWAY, "hoot"],
  mill: [{ rotate: ["0turn", "0.5turn"] }, "rustle"],
  house: [SQUASH, "knock"],
  sun: [SQUASH, "collect"],
};
const BUSY = "a, input, label, summary, button:not([aria-disabled=true]), .hand";

/** @param {PointerEvent} event */
function touch(event) {
  const { target } = event;
  if (!(target instanceof Element) || target.closest(BUSY)) return;
  // Whatever lies on a card or a board hides the countryside behind it.
  const cover = target.closest("dialog, .table, .card, .world, .stage") ?? document;
  const touched = [...cover.querySelectorAll("[data-toy]")].filter((toy) =>
    holds(toy.getBoundingClientRect(), event),
  );
  const toy = touched.at(-1);
  if (!(toy instanceof SVGElement) || toy.getAnimations().length) return;
  const [frames, effect] = TOYS[toy.dataset.toy ?? ""];
  sound(effect, Number(toy.dataset.pitch ?? 0));
  if (!isStill()) toy.animate(frames, { duration: 550, easing: "ease-out" });
}

export function listenToToys() {
  addEventListener("pointerdown", touch);
}
