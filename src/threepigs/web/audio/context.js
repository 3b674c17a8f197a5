/** The one `AudioContext`. Browsers let a page make sound only once it has been touched. */

import { preferences } from "../app/preferences.js";
import { onActivation } from "../app/user-activation.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {Set<() => void>} Each is called when sound becomes possible. */
export const onWaking = new Set();

/** None while nothing would be heard. */
export function audio() {
  return !preferences.muted && context?.state === "running" ? context : undefined;
}

function tell() {
  if (audio()) for (const listener of onWaking) listener();
}

function wake() {
  // iOS's silent switch mutes all but playback. That pauses other music, so a muted page gives way.
  const session = /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
  if (session) session.type = preferences.muted ? "auto" : "playback";
  if (preferences.muted || !globalThis.AudioContext) return;
  context ??= Object.assign(new AudioContext(), { onstatechange: tell });
  if (context.state !== "running") context.resume();
}

onActivation(() => {
  if (context) wake();
  // Making the context takes tens of milliseconds, and this tap may be on the mute button.
  requestAnimationFrame(() =>
    setTimeout(() => {
      wake();
      tell();
    }),
  );
});
