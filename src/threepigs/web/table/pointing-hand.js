/** The pointing hand, which shows a child who cannot read what to touch. */

import { icon } from "../art/icons.js";
import { html } from "../vendor/lit-html.js";
import { placeFor } from "./hand-model.js";

/** A tap on it is a tap on what it points at. */
export const hand = html`<div class="hand" hidden>${icon("hand")}</div>`;

/** A main button as wide as this keeps room for the hand beside its picture. */
const ROOMY_PX = 128;
/** Other moves, and numbers that matter. */
const NOT_TO_COVER = ".table :is(.legal, .tools > *, .score, .caption, [data-figure])";

const usualSize = () => Math.max(40, Math.min(innerWidth / 10, innerHeight / 10, 48));

addEventListener("resize", () => placeHand(document.querySelector(".hand:not([hidden])") !== null));

/** @param {Element} button */
function besideWords(button) {
  return Math.max(...[...button.children].map((it) => it.getBoundingClientRect().right));
}

/** @param {boolean} pointing */
export function placeHand(pointing) {
  const element = document.querySelector(".hand");
  if (!(element instanceof HTMLElement)) return;
  const next = pointing ? document.querySelector("[data-next]") : null;
  element.hidden = !next;
  if (!next) return;
  const [box, size] = [next.getBoundingClientRect(), usualSize()];
  const others = [...document.querySelectorAll(NOT_TO_COVER)].filter((it) => !it.contains(next));
  const boxes = others.map((it) => it.getBoundingClientRect());
  const place =
    next.matches(".main") && next.clientWidth >= ROOMY_PX
      ? { from: "right", x: besideWords(next), y: box.y + box.height * 0.42, size }
      : placeFor(box, boxes, new DOMRect(0, 0, innerWidth, innerHeight), size);
  element.className = `hand from-${place.from}`;
  element.style.cssText = `left:${place.x}px;top:${place.y}px;font-size:${place.size / 2}px`;
}
