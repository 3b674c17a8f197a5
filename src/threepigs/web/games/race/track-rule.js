/** The race's track as a house rule: typed as letters, and shown as squares. */

import { picture } from "../../art/drawing.js";
import { squareArt } from "../../art/squares.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @import { Words } from "../../words/words.js" */

/** @type {Record<string, string>} */
const SQUARES = { m: "mother", g: "gate", s: "straw", t: "sticks", b: "bricks", w: "wolf" };
const LENGTH = { low: 8, high: 60 };

/** @param {string} track */
function lettersOf(track) {
  return [...track.replace(/\s/g, "").toLowerCase()];
}

/**
 * @param {Words} words
 * @param {string} track
 */
function trackFault(words, track) {
  const letters = lettersOf(track);
  const strange = letters.find((letter) => !SQUARES[letter]);
  const missing = [..."stb"].find((letter) => !letters.includes(letter));
  if (strange) return words.say("track.letter", { letter: strange });
  if (letters.length < LENGTH.low || letters.length > LENGTH.high)
    return words.say("track.length", { ...LENGTH, count: letters.length });
  if (letters.lastIndexOf("m") !== 0) return words.say("track.mother");
  if (letters.filter((letter) => letter === "g").length !== 1) return words.say("track.gate");
  return missing
    ? words.say("track.material", { letter: missing, material: SQUARES[missing] })
    : null;
}

/**
 * @param {Words} words
 * @param {string} track
 */
function trackPreview(words, track) {
  const squares = lettersOf(track)
    .flatMap((letter) => SQUARES[letter] ?? [])
    .slice(0, LENGTH.high);
  if (!squares.length) return nothing;
  const said = words.list(squares.map((square) => words.say(`square.${square}`)));
  return html`<span class="rule-preview" role="img" aria-label=${said}>${squares.map((square) =>
    picture("-34 -34 68 68", squareArt(square)),
  )}</span>`;
}

/** @type {import("../../client/games.js").TextRule} */
export const trackRule = {
  limits: (words) => words.say("track.range", LENGTH),
  fault: trackFault,
  preview: trackPreview,
};
