/** The pointing hand, which shows a child who cannot read what to touch. */

import { icon } from "../art/icons.js";
import { html } from "../vendor/lit-html.js";

/** A tap on it is a tap on what it points at. */
export const hand = html`<div class="hand" hidden>${icon("hand")}</div>`;

/** A main button as wide as this keeps room for the hand beside its picture. */
const ROOMY_PX = 128;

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
  const box = next.getBoundingClientRect();
  const size = element.offsetHeight;
  const inset = Math.min(box.height * 0.22, 40);
  const across = Math.min(box.x + box.width * 0.6, innerWidth - size * 0.7);
  // At the foot of the window it points from the side or from above, to stay in sight.
  const [from, x, y] =
    next.matches(".main") && next.clientWidth >= ROOMY_PX
      ? ["side", besideWords(next), box.y + box.height * 0.42]
      : box.bottom - inset + size * 1.15 > innerHeight
        ? ["above", across, box.top + Math.min(inset, 6)]
        : ["below", across, box.bottom - inset];
  element.className = `hand from-${from}`;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}
