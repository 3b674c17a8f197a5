/** The storyteller's recorded lines, which `python3 dev.py speech` makes. Each is fetched when due. */

import { Store } from "../base/store.js";
import { asset } from "../base/urls.js";
import { language } from "../words/words.js";

/** @import { Params } from "../base/protocol.js" */

/** @typedef {string | ({by: string[]} & Record<string, string>)} Entry */

const FOLDER =
  document.querySelector("meta[name=speech]")?.getAttribute("content") ?? asset("speech/");
const KEPT = 24;

/** @type {Store<Record<string, Record<string, Record<string, Entry>>>>} By language and game. */
const index = new Store({});
/** @type {Promise<void> | undefined} */
let loading;
/** @type {Map<string, Promise<AudioBuffer>>} The latest to be used come last. */
const decoded = new Map();

/** A failure is tried again the next time. */
export function loadIndex() {
  loading ??= fetch(`${FOLDER}index.json`)
    .then(async (response) => {
      index.set(await response.json());
    })
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

export function hasRecordings() {
  return Boolean(index.now[language]);
}

/**
 * @param {string} game
 * @param {string} code
 * @param {Params} params
 * @returns {string | undefined}
 */
export function recordingOf(game, code, params) {
  const games = index.now[language];
  const entry = games?.[game]?.[code] ?? games?.[""][code];
  const name = typeof entry === "object" ? entry[entry.by.map((it) => params[it]).join()] : entry;
  if (!name && games?.[game] && language === "en") console.error(`"${code}" has no recording.`);
  return name;
}

/**
 * @param {AudioContext} context
 * @param {string} name
 */
export function load(context, name) {
  const sound =
    decoded.get(name) ??
    fetch(`${FOLDER}${name}.mp3`).then(async (it) =>
      context.decodeAudioData(await it.arrayBuffer()),
    );
  decoded.delete(name);
  decoded.set(name, sound);
  if (decoded.size > KEPT) decoded.delete([...decoded.keys()][0]);
  sound.catch(() => decoded.delete(name));
  return sound;
}
