/** The device's own voice, for whatever has no recording. */

import { preferences } from "../base/preferences.js";
import { onActivation } from "../base/user-activation.js";
import { language } from "../words/words.js";
import { SpokenWords } from "./spoken-words.js";
import { bestVoice } from "./voices.js";

/** @import { Message, Words } from "../words/words.js" */

const RATES = { slow: 0.85, normal: 1, fast: 1.25, instant: 1.25 };

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
// Chromium starts loading its voices only when first asked for them.
synthesis?.getVoices();

const STARTING_MS = 1000;

/** True while the browser takes what it is given and says none of it. */
let stifled = false;
let unlocked = false;

// Safari on iOS drops every utterance, without a word, until one has been made during a tap.
// It does not count every touch as one, so this goes on until it has answered.
onActivation(() => {
  if (unlocked || synthesis?.speaking) return;
  say("", voice(), { onstart: answered, onend: answered, onerror: answered });
});

/** @param {Event & {error?: string}} [event] Whatever the browser reports of an utterance. */
function answered(event) {
  stifled = event?.error === "not-allowed";
  unlocked = !stifled;
}

function voice() {
  if (preferences.muted || !preferences.voice) return undefined;
  return bestVoice(synthesis?.getVoices() ?? [], language);
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice | undefined} chosen
 * @param {Partial<SpeechSynthesisUtterance>} [handlers]
 */
function say(text, chosen, handlers) {
  if (!chosen) return;
  const manner = { voice: chosen, lang: chosen.lang, rate: RATES[preferences.speed] };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), manner, handlers));
}

export function hasVoice() {
  return bestVoice(synthesis?.getVoices() ?? [], language) !== undefined;
}

export function canSpeak() {
  return !stifled && voice() !== undefined;
}

export function hush() {
  synthesis?.cancel();
}

/**
 * Say these instead of whatever is being said. It takes no text, which could hold a child's name.
 * @param {Message[]} messages
 * @param {Words} words
 * @returns {Promise<unknown>} Settles when it has been said, or at once where there is no voice.
 */
export async function speak(messages, words) {
  const chosen = voice();
  if (!chosen) return;
  const spoken = new SpokenWords(words);
  const text = messages.map(({ code, params }) => spoken.say(code, params)).join(" ");
  hush();
  return new Promise((done) => {
    const silence = setTimeout(() => {
      stifled = true;
      done(undefined);
    }, STARTING_MS);
    /** @param {Event} [event] */
    const heard = (event) => {
      clearTimeout(silence);
      answered(event);
    };
    const ended = (/** @type {Event} */ event) => {
      heard(event);
      done(undefined);
    };
    if (stifled) done(undefined);
    // Some engines never report the end, and the game must not wait for ever.
    setTimeout(done, 1500 + text.length * 110);
    say(text, chosen, { onstart: () => heard(), onend: ended, onerror: ended });
  });
}
