/** Keeps the screen on, where the browser allows. Over plain HTTP, none does but on localhost. */

import { onActivation } from "../base/user-activation.js";

let wanted = false;
let asking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

async function take() {
  const held = lock && !lock.released;
  if (!wanted || held || asking || document.hidden || !navigator.wakeLock) return;
  asking = true;
  // A browser may refuse, as when the battery is low, and the game goes on without.
  lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  asking = false;
  if (!wanted) lock?.release();
}

// A hidden page loses its lock, and Safari may give one only after a tap.
document.addEventListener("visibilitychange", take);
onActivation(take);

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  if (wanted) take();
  else lock?.release();
}
