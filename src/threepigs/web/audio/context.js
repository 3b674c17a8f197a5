/**
 * The one `AudioContext`. Browsers let a page make sound only once it has been touched.
 *
 * A hidden page has none. That ends every sound, and Safari can bring a context back from the
 * background "running" with its clock stopped (https://webkit.org/b/263627).
 */

import { preferences } from "../base/preferences.js";
import { onActivation } from "../base/user-activation.js";

/** @type {AudioContext | undefined} */
let context;
let wasTouched = false;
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
  const isWanted = !preferences.muted && !document.hidden;
  // iOS's silent switch mutes all but playback. That pauses other music, so a quiet page gives way.
  const session = /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
  if (session) session.type = isWanted ? "playback" : "auto";
  if (!isWanted || !globalThis.AudioContext) return;
  context ??= Object.assign(new AudioContext(), { onstatechange: tell });
  // Closing the context rejects this, if the browser has not yet allowed it.
  if (context.state !== "running") context.resume().catch(() => {});
}

addEventListener("visibilitychange", () => {
  context?.close();
  context = undefined;
  if (wasTouched) wake();
  tell();
});

onActivation(() => {
  wasTouched = true;
  if (context) wake();
  // Making the context takes tens of milliseconds, and this tap may be on the mute button.
  requestAnimationFrame(() =>
    setTimeout(() => {
      wake();
      tell();
    }),
  );
});
