/** What the pages import for their words. It picks the language and fetches its messages. */

import { preferences } from "../base/preferences.js";
import { Store } from "../base/store.js";
import { asset } from "../base/urls.js";
import { useLanguage } from "./saying.js";

export { botLabel, explain, language, t, Words } from "./saying.js";

/** @import { Params } from "../base/protocol.js" */

/** @typedef {{code: string, params?: Params}} Message */

export const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español" };

const loaded = new Store({ games: /** @type {string[]} */ ([]) });

/** @param {string[]} [games] By default, those that were loaded before. */
export async function loadWords(games = loaded.now.games) {
  const wanted = [preferences.language ?? "", ...navigator.languages].map(
    (tag) => tag.split("-")[0],
  );
  const chosen = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  const loading = ["", ...games].map(async (game) => {
    const response = await fetch(asset(`messages/${chosen}/${game || "shared"}.ftl`));
    // Fluent would read a host's error page as a file with no messages in it.
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
    return [game, await response.text()];
  });
  useLanguage(chosen, Object.fromEntries(await Promise.all(loading)));
  loaded.set({ games });
  document.documentElement.lang = chosen;
}
