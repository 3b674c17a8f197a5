/**
 * Turns fingers, pens and mice into `click` events, in place of the browser's own.
 *
 * A browser gives no click if another finger is down, or if the finger slides. Here a control is
 * pressed once by whatever came down on it, when that lifts: after a slide, after a long press,
 * beside a resting palm, or together with a second finger.
 */

import { Drag } from "./dragging.js";
import { admit, holds } from "./repeated-taps.js";
import { hideRing, showRing } from "./touch-ring.js";

/** @import { Point } from "./repeated-taps.js" */

/**
 * @typedef {object} Contact
 * @property {HTMLElement} control
 * @property {DOMRect} box Of what was touched, as it was then.
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {Drag} [drag]
 * @property {Point & {at: number}} [rest] Where a drag last came to rest, and when.
 */

const CONTROL = "button, a, summary, [type=radio], [type=checkbox], .table [data-id]";
/** Typing, sliding and choosing a file are left to the browser. */
const FIELD = "input:not([type=radio], [type=checkbox])";
const PLAYABLE = ":is(button, a):not([aria-disabled=true])";
/** Fingers that land this close in time are one tap. */
const TOGETHER_MS = 200;
/** A contact wider than this is the flat of a hand. */
const PALM_PX = 110;
/** A touch on bare table goes to anything playable that is this near. */
const NEAR_PX = 20;
/** A shorter slide is a tap, even on something that can be dragged. */
const DRAG_PX = 40;
/** A drag that stays this near one place for this long may be a resting hand. */
const [REST_PX, REST_MS] = [12, 400];
/** Sliding this far, and off the control, is a change of mind. */
const AWAY_PX = 120;
/** How long after a lift the browser's own click may still come. */
const CLICK_MS = 500;

/** @type {Map<number, Contact>} */
const contacts = new Map();
/** When the last pointer that this layer answered for was lifted. */
let liftedAt = -Infinity;
let pointing = false;

/** False once a key or a screen reader has been used, until the next touch. */
export function isUsingPointer() {
  return pointing;
}

/** @type {(one: Point, other: Point) => number} */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {EventTarget | null} target */
function isOurs(target) {
  return (
    target instanceof Element && !target.closest(FIELD) && target.closest(`.table, ${CONTROL}`)
  );
}

/** @param {Point} point */
function nearest({ x, y }) {
  const near = [...document.querySelectorAll(".table .legal")].map((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return { control, gap };
  });
  const [best] = near.sort((one, other) => one.gap - other.gap);
  return best?.gap <= NEAR_PX ? best.control : null;
}

/** @param {PointerEvent} event */
function land(event) {
  const { x, y, target } = event;
  pointing = true;
  liftedAt = -Infinity;
  if (!isOurs(target) || !isPlain(event) || Math.min(event.width, event.height) > PALM_PX) return;
  const touched = /** @type {Element} */ (target).closest(`.hand, ${CONTROL}`) ?? nearest(event);
  const control = touched?.matches(".hand") ? document.querySelector("[data-next]") : touched;
  if (!touched || !(control instanceof HTMLElement)) return;
  if (control.matches(PLAYABLE)) endRestingDrag();
  const box = touched.getBoundingClientRect();
  contacts.set(event.pointerId, { control, box, x, y, at: performance.now() });
  showRing(control, event);
}

function endRestingDrag() {
  for (const [id, { drag, rest }] of contacts) {
    if (!rest || performance.now() - rest.at < REST_MS) continue;
    drag?.end();
    contacts.delete(id);
  }
}

/**
 * Other buttons and held keys open links in tabs, and so on.
 * @param {PointerEvent} event
 */
function isPlain({ button, ctrlKey, metaKey, shiftKey, altKey }) {
  return !(button || ctrlKey || metaKey || shiftKey || altKey);
}

/** @param {PointerEvent} event */
function slide(event) {
  const contact = contacts.get(event.pointerId);
  if (!contact) return;
  const { drag: picture } = contact.control.dataset;
  // A piece is carried once the finger is off it, and a flick need not leave it.
  const pulled = picture === "" || (picture && !holds(contact.box, event));
  if (!contact.drag && pulled && apart(contact, event) >= DRAG_PX) {
    contacts.clear();
    contacts.set(event.pointerId, contact);
    contact.drag = new Drag(contact.control);
    hideRing();
  }
  if (!contact.drag) return;
  contact.drag.moveTo(event);
  if (!contact.rest || apart(contact.rest, event) > REST_PX)
    contact.rest = { x: event.x, y: event.y, at: performance.now() };
}

/** @param {PointerEvent} event */
function lift(event) {
  const contact = forget(event);
  if (contact || (isOurs(event.target) && isPlain(event))) liftedAt = event.timeStamp;
  if (!contact) return;
  const { control, box, at, drag } = contact;
  if (drag) {
    const place = drag.dropAt(event);
    return place && click(place);
  }
  if (apart(contact, event) > AWAY_PX && !holds(box, event)) return;
  // It gives way to a finger with a better aim, or with as good an aim that came down after it.
  const aim = (/** @type {Element} */ target) => Number(target.matches(PLAYABLE));
  const yields = (/** @type {Contact} */ other) =>
    other.drag ||
    (other.at - at > TOGETHER_MS && aim(other.control) >= aim(control)) ||
    (at - other.at <= TOGETHER_MS && aim(other.control) > aim(control));
  if ([...contacts.values()].some(yields)) return;
  // Whatever is still down is a companion or a resting hand, and has had its turn.
  contacts.clear();
  if (admit(control, contact)) click(control);
}

/** @param {PointerEvent} event */
function forget({ pointerId }) {
  const contact = contacts.get(pointerId);
  contacts.delete(pointerId);
  hideRing();
  return contact;
}

/** @param {Element} control */
function click(control) {
  // A field says that it has changed only once it is left. A piece that has the focus makes the
  // browser lay the table out an extra time whenever it stops being playable.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(`${FIELD}, .table [data-id]`))
    focused.blur();
  if (control instanceof HTMLElement && control.isConnected) control.click();
}

/**
 * The browser's own clicks count only if they come from a key or a screen reader.
 * @param {MouseEvent} event
 */
function screen(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROL);
  if (!event.isTrusted) return;
  const answered = event.detail > 0 && event.timeStamp - liftedAt < CLICK_MS;
  if (!answered && control) pointing = false;
  if (!answered && (!control || admit(control))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function listenToPointers() {
  const capture = { capture: true };
  addEventListener("pointerdown", land, capture);
  addEventListener("pointermove", slide, capture);
  addEventListener("pointerup", lift, capture);
  addEventListener("pointercancel", (event) => forget(event)?.drag?.end(), capture);
  addEventListener("click", screen, capture);
  addEventListener("keydown", (event) => {
    pointing = false;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  // A long press would bring up the browser's menu.
  addEventListener("contextmenu", (event) => contacts.size && event.preventDefault());
  // On iOS, `touch-action` alone does not stop a double tap from zooming.
  addEventListener(
    "touchend",
    (event) => event.cancelable && event.timeStamp - liftedAt < CLICK_MS && event.preventDefault(),
    { passive: false },
  );
  // Safari on iOS shows :active styles only on pages that listen for touches.
  addEventListener("touchstart", () => {}, { passive: true });
}
