/** A ring round the finger, from the moment that it comes down. */

const ring = /** @type {HTMLElement} */ (document.getElementById("touch"));

/**
 * @param {Element} control
 * @param {import("./repeated-taps.js").Point} point
 */
export function showRing(control, { x, y }) {
  // A dialog lies over everything that is not inside it.
  const holder = control.closest("dialog") ?? document.body;
  if (ring.parentElement !== holder) holder.append(ring);
  ring.style.translate = `${x}px ${y}px`;
  ring.className = "down";
}

export function hideRing() {
  ring.className = "";
}
