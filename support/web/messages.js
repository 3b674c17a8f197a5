/** The real messages, for tests in Node. */

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { useLanguage } from "../../src/threepigs/web/words/saying.js";

const MESSAGES = new URL("../../src/threepigs/assets/messages/", import.meta.url);

export const LANGUAGES = readdirSync(MESSAGES);

/**
 * Do what `loadWords` does in a browser.
 * @param {string} language
 * @returns {Record<string, string>} The files' text by game, and the shared one's under "".
 */
export function loadMessages(language) {
  const sources = Object.fromEntries(
    readdirSync(new URL(language, MESSAGES)).map((file) => [
      file === "shared.ftl" ? "" : basename(file, ".ftl"),
      readFileSync(new URL(`${language}/${file}`, MESSAGES), "utf8"),
    ]),
  );
  useLanguage(language, sources);
  return sources;
}
