/** How this browser likes its games. */

import { recall, recallInTab, remember, rememberInTab } from "./storage.js";
import { Store } from "./store.js";

/** How long things take at each speed, against the usual. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

/**
 * @typedef {object} Preferences
 * @property {boolean} muted
 * @property {boolean} voice Whether the narrator speaks, as well as showing captions.
 * @property {boolean} music
 * @property {keyof typeof SPEEDS} speed
 * @property {string | null} language None follows the browser.
 */

/** @type {Preferences} */
export let preferences = {
  muted: false,
  voice: true,
  music: true,
  speed: "normal",
  language: null,
  ...recall("preferences", {}),
  ...recallInTab("muted", {}),
};

const chosen = new Store(preferences);

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  preferences = chosen.set(changes);
  // Any child can reach the loudspeaker button, so it must not silence the games for good.
  remember("preferences", { ...preferences, muted: false });
  rememberInTab("muted", { muted: preferences.muted });
}
