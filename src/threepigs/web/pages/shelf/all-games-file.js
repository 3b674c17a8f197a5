/** The format of the file that holds every game and pig. */

import { Refused } from "../../base/refused.js";

/** @typedef {{games: unknown[], pigs: unknown[]}} Contents */

const KIND = "threepigs games";
const FORMAT = 3;
const LARGEST = 100_000_000;
/** So that it still loads with other line ends, or saved again as UTF-16. */
const LARGEST_WRITTEN = 45_000_000;

/**
 * As few texts as will each load. Any of them can be loaded alone, and in any order.
 * @param {Contents} contents
 * @param {number} [largest]
 */
export function written({ games, pigs }, largest = LARGEST_WRITTEN) {
  const lines = [...games, ...pigs].map(inAscii);
  let first = 0;
  return batches(lines, largest - textOfPart([], []).length).map((part) => {
    const count = Math.max(0, games.length - first);
    first += part.length;
    return textOfPart(part.slice(0, count), part.slice(count));
  });
}

/**
 * @param {string[]} games
 * @param {string[]} pigs
 */
function textOfPart(games, pigs) {
  const list = (/** @type {string[]} */ lines) => `[\n${lines.join(",\n")}\n]`;
  return `{"kind": "${KIND}", "format": ${FORMAT}, "games": ${list(games)}, "pigs": ${list(pigs)}}\n`;
}

/**
 * In ASCII it reads the same whatever an editor or a mail program takes its encoding to be.
 * @param {unknown} data
 */
export function inAscii(data) {
  const escaped = (/** @type {string} */ sign) => sign.charCodeAt(0).toString(16).padStart(4, "0");
  return JSON.stringify(data).replace(/[^ -~]/g, (sign) => `\\u${escaped(sign)}`);
}

/**
 * At least one, each no longer than `most` with two characters after every line.
 * @param {string[]} lines
 * @param {number} most
 */
export function batches(lines, most) {
  const found = [/** @type {string[]} */ ([])];
  let size = 0;
  for (const line of lines) {
    if (size && size + line.length + 2 > most) {
      found.push([]);
      size = 0;
    }
    found[found.length - 1].push(line);
    size += line.length + 2;
  }
  return found;
}

/** @param {Blob} file */
export async function holdsAllGames(file) {
  return /^\s*\{\s*"/.test(await textOf(file.slice(0, 1000)));
}

/**
 * @param {Blob} file
 * @returns {Promise<Contents>}
 */
export async function read(file) {
  if (file.size > LARGEST) throw new Refused(413, { code: "all.too_large" });
  const {
    kind,
    format,
    games,
    pigs = [],
  } = await textOf(file)
    .then(JSON.parse)
    .catch(() => ({}));
  if (kind === KIND && format > FORMAT) throw new Refused(422, { code: "all.newer" });
  if (kind !== KIND || ![games, pigs].every(Array.isArray))
    throw new Refused(422, { code: "all.unreadable" });
  return { games, pigs };
}

/**
 * Unlike `Blob.text`, this goes by a byte-order mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((done, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror });
    reader.onload = () => done(String(reader.result));
    reader.readAsText(file);
  });
}
