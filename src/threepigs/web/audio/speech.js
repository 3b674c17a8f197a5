/** The storyteller: a recording where there is one, and otherwise the device's own voice. */

import { preferences } from "../base/preferences.js";
import { Words } from "../words/words.js";
import { audio, onWaking } from "./context.js";
import * as device from "./device-voice.js";
import { duck } from "./music.js";
import { hasRecordings, load, loadIndex, recordingOf } from "./recordings.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { Message } from "../words/words.js" */

/** A recording that takes longer than this to arrive would be about something that is over. */
const PATIENCE_MS = 2500;

/** Aborted when what is being said is cut short. */
let saying = new AbortController();
let latest = Promise.resolve(true);

const isWanted = () => preferences.voice && !preferences.muted && !document.hidden;

export function canSpeak() {
  return isWanted() && (hasRecordings() ? Boolean(audio()) : device.canSpeak());
}

/** What there is to speak this language with, whatever is switched on. */
export function kindOfVoice() {
  return hasRecordings() ? "recorded" : device.hasVoice() ? "device" : "none";
}

export function hush() {
  saying.abort();
  device.hush();
  duck(false);
}

/** Settles once nothing is being said. */
export async function quiet() {
  const heard = latest;
  await heard;
  if (heard !== latest) await quiet();
}

/** @type {typeof say} */
export function speak(...line) {
  latest = say(...line);
  return latest;
}

/**
 * Say a message instead of whatever is being said.
 * @param {string} code
 * @param {Params} [params]
 * @param {Words} [words]
 * @param {Message[]} [inFull] For a device's voice, in place of the message.
 * @returns {Promise<boolean>} Once it has been said, or cannot be. False if it was cut short.
 */
async function say(code, params = {}, words = new Words(), inFull = undefined) {
  if (!isWanted()) return true;
  const { passed_up: first, ...rest } = params;
  if (first)
    return (await say(`reason.${first.code}`, first.params, words)) && say(code, rest, words);
  hush();
  saying = new AbortController();
  const { signal } = saying;
  addEventListener("visibilitychange", hush, { signal });
  await inTime(loadIndex());
  if (signal.aborted) return false;
  const name = recordingOf(words.game, code, params);
  duck(true);
  const isDone = name && (await play(name, signal));
  if (!isDone && !signal.aborted) await device.speak(inFull ?? [{ code, params }], words);
  if (!signal.aborted) duck(false);
  return !signal.aborted;
}

/**
 * Say these in turn, as soon as the browser allows sound, unless something else is said first.
 * @param {(string | Message)[]} lines
 * @param {Words} [words]
 */
export async function introduce(lines, words) {
  hush();
  saying = new AbortController();
  const { signal } = saying;
  if (!audio()) await untilWoken(signal);
  if (signal.aborted) return false;
  for (const line of lines) {
    const { code, params } = typeof line === "string" ? { code: line, params: {} } : line;
    if (!(await speak(code, params, words))) return false;
  }
  return true;
}

/** @param {AbortSignal} signal */
async function untilWoken(signal) {
  let woken = () => {};
  await new Promise((done) => {
    woken = () => done(undefined);
    onWaking.add(woken);
    signal.addEventListener("abort", woken);
  });
  onWaking.delete(woken);
}

/**
 * @template T
 * @param {Promise<T>} coming
 * @returns {Promise<T | undefined>}
 */
function inTime(coming) {
  return new Promise((done) => {
    setTimeout(() => done(undefined), PATIENCE_MS);
    coming.then(done, () => done(undefined));
  });
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} False if the recording did not arrive.
 */
async function play(name, signal) {
  const context = audio();
  if (!context) return true;
  const buffer = await inTime(load(context, name));
  if (!buffer || signal.aborted) return false;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  signal.addEventListener("abort", () => source.stop());
  await new Promise((done) => {
    source.onended = done;
    signal.addEventListener("abort", done);
    // A telephone call suspends the sound, and the game must not wait for ever.
    setTimeout(done, buffer.duration * 1000 + 500);
  });
  return true;
}
