/** Animation, at the chosen speed. With reduced motion nothing moves, but the pauses remain. */

import { preferences, SPEEDS } from "../base/preferences.js";
import { render } from "../vendor/lit-html.js";

/** @typedef {Element | null | undefined} Actor Nothing happens to one that is not on the page. */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

// Whatever is in the air was placed for the old shape of the window.
addEventListener("resize", () => document.getElementById("air")?.replaceChildren());

/** How long a robot's turn takes against a person's, and how long once it has been hurried. */
const TEMPOS = { person: 1, robot: 0.35, hurried: 0.08 };

/** @type {keyof typeof TEMPOS} */
export let tempo = "person";
/** @type {Set<() => void>} What ends each pause and animation that is going on. */
const endings = new Set();

/** @param {typeof tempo} next Hurrying also cuts short whatever is going on. */
export function setTempo(next) {
  tempo = next;
  if (next === "hurried") for (const end of endings) end();
}

/** @param {number} ms At the usual speed. */
export function paced(ms) {
  return ms * (SPEEDS[preferences.speed] ?? 1) * TEMPOS[tempo];
}

export function isStill() {
  return stillness.matches || !paced(1);
}

/**
 * @param {Promise<unknown>} going
 * @param {() => void} [cutShort]
 */
export async function unlessHurried(going, cutShort) {
  let end = () => {};
  await new Promise((done) => {
    end = () => done(cutShort?.());
    endings.add(end);
    going.then(done, done);
  });
  endings.delete(end);
}

/** @param {number} ms */
export async function pause(ms) {
  if (paced(ms)) await unlessHurried(new Promise((done) => setTimeout(done, paced(ms))));
}

/**
 * @param {Actor} actor
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} ms
 * @param {string} [easing]
 */
export async function animate(actor, frames, ms, easing = "ease-in-out") {
  if (!actor) return;
  if (isStill()) return pause(ms);
  const animation = actor.animate(frames, { duration: paced(ms), easing });
  await unlessHurried(animation.finished, () => animation.finish());
}

/** @param {Actor} actor */
export function pop(actor) {
  return animate(actor, { scale: [1, 1.22, 1] }, 320);
}

/** @param {Actor} actor */
export function wobble(actor) {
  return animate(actor, { rotate: ["0deg", "-5deg", "5deg", "-4deg", "3deg", "0deg"] }, 420);
}

/** @param {Actor} actor */
export function jiggle(actor) {
  const transform = [
    "none",
    "translateY(-9%) rotate(-7deg)",
    "translateY(-5%) rotate(7deg)",
    "none",
  ];
  return animate(actor, { transform }, 260, "ease-out");
}

/** @param {Actor} actor */
export function tumble(actor) {
  const turns = Math.random() < 0.5 ? -2 : 2;
  const translate = ["0 0", "6% -60%", "0 0", "-4% -22%", "0 0"];
  return animate(actor, { rotate: ["0turn", `${turns}turn`], translate }, 700, "ease-out");
}

/**
 * Having just been drawn in a new place, travel there from the old one.
 * @param {Actor} actor
 * @param {DOMRect | undefined} from
 * @param {number} ms
 * @param {number} [leap] How high, in its own heights.
 */
export async function arrive(actor, from, ms, leap = 0) {
  if (!actor || !from) return;
  const to = actor.getBoundingClientRect();
  const [x, y] = [from.x - to.x, from.y - to.y];
  const translate = [`${x}px ${y}px`, `${x / 2}px ${y / 2 - leap * to.height}px`, "0 0"];
  await animate(actor, { translate }, ms);
}

/**
 * Show a picture in the air over the page for as long as something is being done with it.
 * @param {unknown} picture
 * @param {DOMRect} box
 * @param {(sprite: HTMLElement) => Promise<unknown>} act
 */
export async function aloft(picture, box, act) {
  const sprite = document.createElement("div");
  sprite.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  render(picture, sprite);
  document.getElementById("air")?.append(sprite);
  await act(sprite);
  sprite.remove();
}

/**
 * Carry a picture from one thing to another, which stays out of sight until it lands.
 * @param {unknown} picture
 * @param {DOMRect | undefined} from
 * @param {Actor} target
 * @param {{hide?: boolean, ms?: number}} [manner]
 */
export async function fly(picture, from, target, { hide = true, ms = 650 } = {}) {
  if (!from || !target || isStill()) return pause(target ? 300 : 0);
  const to = target.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const size = Math.min(from.height / to.height, 2);
  const frames = {
    translate: [`${x}px ${y}px`, `${x / 2}px ${y / 2 - 50}px`, "0 0"],
    scale: [size, Math.max(size, 1) * 1.25, 1],
  };
  if (hide) animate(target, { opacity: [0, 0] }, ms);
  await aloft(picture, to, (sprite) => animate(sprite, frames, ms));
}

/**
 * Blow a picture away from where something was.
 * @param {unknown} picture
 * @param {DOMRect | undefined} from
 */
export async function scatter(picture, from) {
  if (!from || isStill()) return;
  const [x, y] = [160 + Math.random() * 260, -40 - Math.random() * 200];
  const frames = {
    translate: ["0 0", `${x}px ${y}px`],
    rotate: ["0turn", `${0.6 + Math.random()}turn`],
    opacity: [1, 1, 1, 0],
  };
  await aloft(picture, from, (sprite) => animate(sprite, frames, 1100, "ease-out"));
}
