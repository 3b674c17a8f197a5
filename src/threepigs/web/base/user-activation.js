/** The moments at which browsers let a page start sound, speech or a wake lock. */

/** Browsers differ in which of these they count, and a touch does not always end in a click. */
const EVENTS = ["pointerup", "touchend", "keydown", "click"];

/** @param {() => void} act Called ahead of the page's own handlers, several times for one tap. */
export function onActivation(act) {
  for (const type of EVENTS)
    addEventListener(type, (event) => event.isTrusted && act(), { capture: true, passive: true });
}
