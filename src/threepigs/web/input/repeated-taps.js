/**
 * Small hands tap twice. A tap is a repeat if it would press the last control again, or whatever
 * has taken that control's place. A tap on anything else counts, however near and however soon.
 */

/** @typedef {{x: number, y: number}} Point */

/** After a tap that would only be switched back, or done over, by another. */
const BOUNCE_MS = 400;
/** After a tap that cannot be undone, or that brings up something new. */
const ECHO_MS = 600;
/** Steppers and a replay's arrows are meant to be tapped again and again. */
const ONCE = ".table :not(.remote *), a, summary, [aria-pressed], [role=switch], .mute";

/** @type {{control: Element, box: DOMRect, at: number, ms: number, drumming?: boolean} | null} */
let last = null;

/** Call while handling a tap that cannot be undone or that changes what is under the finger. */
export function ignoreRepeat() {
  if (last) last.ms = ECHO_MS;
}

/** Call when the turn passes on: a child who is still tapping away has to stop before it counts. */
export function ignoreDrumming() {
  if (last) Object.assign(last, { ms: ECHO_MS, drumming: true });
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
export function holds({ left, right, top, bottom }, { x, y }) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Whether a press counts. If it does, it is the one that the next is compared with.
 * @param {Element} control
 * @param {Point & {at: number, box: DOMRect}} [touch] Where and when the finger came down, and
 *   the box of what it touched. A key has none.
 */
export function admit(control, touch) {
  const now = performance.now();
  const again = last && (control === last.control || (touch && holds(last.box, touch)));
  if (last && again && (touch?.at ?? now) - last.at < last.ms) {
    if (last.drumming) last.at = now;
    return false;
  }
  const box = touch?.box ?? new DOMRect();
  last = { control, box, at: now, ms: control.matches(ONCE) ? BOUNCE_MS : 0 };
  return true;
}
