/** A quiet tune on a music box, which gives way to the storyteller. */

import { preferences } from "../base/preferences.js";
import { audio, onWaking } from "./context.js";

const [VOLUME, UNDER_SPEECH] = [0.045, 0.01];
const BEAT_SECONDS = 0.55;
/** The suspense at which each begins. */
const [MINOR, FOOTSTEPS] = [0.4, 0.7];
/** Bars of three beats: a bass note and then the tune, in semitones from middle C. A dot rests. */
const BARS = `
  -12 7 12 16, -12 14 12 ., -7 9 12 17, -12 16 . ., -10 14 17 14, -5 11 14 7, -12 12 16 9, -5 7 . .,
  -12 7 12 16, -3 21 19 16, -7 17 21 17, -12 16 . 12, -10 14 9 17, -5 16 14 11, -12 12 . ., . . . .,
  -3 16 . 12, -8 11 . 7, -7 9 12 14, -12 16 . ., -7 17 . 21, -12 19 16 12, -10 14 . 9, -5 14 . .,
  -12 7 12 16, -3 21 19 16, -7 17 21 24, -12 19 . 16, -10 17 14 9, -5 11 14 11, -12 12 . ., . . . .`
  .split(",")
  .map((bar) => bar.trim().split(" ").map(Number));

/** @type {GainNode | undefined} */
let output;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let [bar, barBegins, isDucked, suspense] = [0, 0, false, 0];

const isWanted = () => preferences.music && Boolean(audio());

/**
 * @param {GainNode} into
 * @param {number} semitones
 * @param {number} at
 */
function pluck(into, semitones, at) {
  const { context } = into;
  const tine = new OscillatorNode(context, { frequency: 261.63 * 2 ** (semitones / 12) });
  const fading = new GainNode(context, { gain: 0 });
  fading.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(1, at + 0.015)
    .exponentialRampToValueAtTime(0.005, at + 1.8);
  tine.connect(fading).connect(into);
  tine.start(at);
  tine.stop(at + 1.8);
}

/** @param {number} note In the minor key, E and A are flat. */
const inKey = (note) => note - Number(suspense > MINOR && [4, 9].includes((note + 24) % 12));

/** @param {number} amount From 0 to 1. The tune quickens, turns minor, and at last has footsteps. */
export function setSuspense(amount) {
  suspense = amount;
}

function playBar() {
  timer = undefined;
  if (!output || !isWanted()) return;
  const now = output.context.currentTime;
  barBegins = Math.max(barBegins, now + 0.05);
  const beat = BEAT_SECONDS * (1 - 0.4 * suspense);
  for (const [n, note] of BARS[bar++ % BARS.length].entries())
    if (!Number.isNaN(note)) pluck(output, inKey(note), barBegins + Math.max(0, n - 1) * beat);
  if (suspense > FOOTSTEPS) for (const n of [1, 2]) pluck(output, -12, barBegins + n * beat);
  barBegins += 3 * beat;
  timer = setTimeout(playBar, (barBegins - now - 0.4) * 1000);
}

/** Start, stop or soften the music, as things now stand. */
function tendMusic() {
  const context = audio();
  if (context && output?.context !== context && isWanted()) {
    barBegins = 0;
    output = new GainNode(context, { gain: 0 });
    output.connect(context.destination);
  }
  const volume = isWanted() ? (isDucked ? UNDER_SPEECH : VOLUME) : 0;
  // It comes back slowly, and so stays down between one sentence and the next.
  output?.gain.setTargetAtTime(volume, output.context.currentTime, volume < VOLUME ? 0.05 : 1.2);
  if (timer === undefined) playBar();
}

/** @param {boolean} isSpeaking */
export function duck(isSpeaking) {
  isDucked = isSpeaking;
  tendMusic();
}

onWaking.add(tendMusic);
