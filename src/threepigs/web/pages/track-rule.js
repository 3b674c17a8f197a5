/** The race's track as a house rule: typed as letters, and shown as squares. */

import { t } from "../app/words.js";
import { picture } from "../art/canvas.js";
import { squareArt } from "../games/race/art.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fault } from "./stepper.js";

/** @import { Words } from "../app/words.js" */

/** @type {Record<string, string>} */
const SQUARES = { m: "mother", g: "gate", s: "straw", t: "sticks", b: "bricks", w: "wolf" };
const LENGTH = { low: 8, high: 60 };

/** @param {string} track */
function lettersOf(track) {
  return [...track.replace(/\s/g, "").toLowerCase()];
}

/**
 * Why the server would refuse a track, in the page's language.
 * @param {string} track
 */
export function trackFault(track) {
  const letters = lettersOf(track);
  const strange = letters.find((letter) => !SQUARES[letter]);
  const missing = [..."stb"].find((letter) => !letters.includes(letter));
  if (strange) return t("track.letter", { letter: strange });
  if (letters.length < LENGTH.low || letters.length > LENGTH.high)
    return t("track.length", { ...LENGTH, count: letters.length });
  if (letters.lastIndexOf("m") !== 0) return t("track.mother");
  if (letters.filter((letter) => letter === "g").length !== 1) return t("track.gate");
  return missing ? t("track.material", { letter: missing, material: SQUARES[missing] }) : null;
}

/**
 * @param {Words} words
 * @param {string} track
 */
export function trackPicture(words, track) {
  const squares = lettersOf(track)
    .flatMap((letter) => SQUARES[letter] ?? [])
    .slice(0, LENGTH.high);
  if (!squares.length) return nothing;
  const said = words.list(squares.map((square) => words.say(`square.${square}`)));
  return html`<span class="track-picture" role="img" aria-label=${said}>${squares.map((square) =>
    picture("-34 -34 68 68", squareArt(square)),
  )}</span>`;
}

/**
 * @param {Words} words
 * @param {string} name The option's.
 * @param {string} track
 * @param {(track: string) => void} onChange
 */
export function trackField(words, name, track, onChange) {
  const wrong = trackFault(track);
  const typed = (/** @type {Event} */ { target }) =>
    onChange(/** @type {HTMLInputElement} */ (target).value);
  return html`<label class="text-rule">${words.say(`option.${name}`)}
    <small>${words.say(`option.${name}.detail`)} ${t("track.range", LENGTH)}</small>
    <input type="text" autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"
      aria-invalid=${wrong !== null} aria-describedby="${name}-fault" .value=${track} @input=${typed} /></label>
    ${fault(name, wrong)}${trackPicture(words, track)}`;
}
