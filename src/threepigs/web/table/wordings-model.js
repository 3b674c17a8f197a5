/**
 * Which of a line's wordings to say, so that the storyteller does not wear thin. A routine line is one
 * that has others, as `CODE.v2` and so on. It may have a short form too, `CODE.brief`.
 */

/** @typedef {Record<string, number>} Heard How often one child has met each routine line. */

/** A child hears a routine line in full this many times. */
const ENOUGH = 4;

/**
 * @param {string} code
 * @param {(code: string) => boolean} exists
 */
export function wordingsOf(code, exists) {
  const found = [code];
  while (exists(`${code}.v${found.length + 1}`)) found.push(`${code}.v${found.length + 1}`);
  return found;
}

/**
 * Any but the last.
 * @param {string[]} wordings
 * @param {string | undefined} last
 * @param {number} luck From 0 up to 1.
 */
export function another(wordings, last, luck) {
  const others = wordings.filter((it) => it !== last);
  return others[Math.floor(luck * others.length)] ?? wordings[0];
}

/**
 * A prompt that is known drops out. Small news is still told every other time.
 * @param {number} times How often this child has met the line before.
 * @param {"prompt" | "news"} kind
 */
export const isWornOut = (times, kind) => times >= ENOUGH && (kind === "prompt" || times % 2 === 0);
