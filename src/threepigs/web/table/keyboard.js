/** Playing by keys: arrows move between the things that can be played, and focus is never lost. */

import { isUsingPointer } from "../input/pointers.js";

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let everFocused = false;
addEventListener("focusin", () => {
  everFocused = true;
});

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @param {KeyboardEvent} event */
export function steer(event) {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
  const [x, y] = centre(event.target);
  const buttons = [...document.querySelectorAll(":is(.board, .tools, .commands) button")].filter(
    (it) => it.clientWidth,
  );
  const ahead = buttons.flatMap((button) => {
    const [toX, toY] = centre(button);
    const along = (toX - x) * direction[0] + (toY - y) * direction[1];
    const across = Math.abs((toX - x) * direction[1] - (toY - y) * direction[0]);
    return along > 4 ? [{ button, distance: along + 1.4 * across }] : [];
  });
  const [nearest] = ahead.sort((one, other) => one.distance - other.distance);
  /** @type {HTMLElement | undefined} */ (nearest?.button)?.focus();
  event.preventDefault();
}

/**
 * Focus stays where the player put it. It moves on only if that thing has left the table, or if a
 * button that has done its work has brought up something to count along.
 */
export function keepFocus() {
  if (!everFocused || isUsingPointer()) return;
  const focused = document.activeElement;
  const spent = focused?.matches(":is(.main, .die)[aria-disabled=true]");
  const next =
    focused === document.body
      ? (document.querySelector("button[data-next]") ?? document.querySelector(".main"))
      : spent && document.querySelector("button:is(.square, .number)");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
