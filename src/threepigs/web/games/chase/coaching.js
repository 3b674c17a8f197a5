/** The chase game's moves in words, its odds in pictures and its hints as spaces, for the coach. */

import { icon } from "../../art/icons.js";
import { wolfPortrait } from "../../art/wolf.js";
import { giftPicture, piecePicture } from "./art.js";
import { walkIn } from "./view.js";

/** @import { Advised, Message, Odds } from "../../client/coach.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, import("../../art/icons.js").IconName>} Other moves show their piece or gift. */
const PICTURES = { step: "steps", end: "flag" };

/**
 * The whole turn's way, the space to go to next, and the one where the turn ends.
 * @param {Advised[]} line
 * @param {View} view
 * @returns {{way: string[], goal?: string, end?: string}}
 */
export function spacesIn(line, view) {
  const way = line.filter(({ kind }) => kind === "step").map(({ space }) => space);
  const end = line.at(-1)?.kind === "end" ? way.at(-1) : undefined;
  if (!line.length || ["drop", "pick"].includes(line[0].kind)) return { way, end };
  return {
    way,
    end,
    goal: walkIn(line).at(-1)?.space ?? line[0].space ?? view.pigs[view.turn].space,
  };
}

/**
 * @param {Advised[]} line
 * @param {View} view
 * @returns {Message & {picture: unknown}}
 */
export function describe(line, view) {
  const move = walkIn(line).at(-1) ?? line[0];
  const material = move.material ?? view.pieces.find(({ space }) => space === move.space)?.material;
  const home = move.kind === "step" && move.space === view.pigs[view.turn].home;
  const params = { ...move, material };
  if (home) return { code: "step.home", params, picture: icon("home") };
  if (move.kind === "pick") return { code: "pick", params, picture: giftPicture(move.pig) };
  if (!material) return { code: move.kind, params, picture: icon(PICTURES[move.kind]) };
  const code = move.kind === "step" ? "step.piece" : move.kind;
  return { code, params, picture: piecePicture(material) };
}

/** @param {Odds} odds */
export function illustrate({ code }) {
  return code === "caught" ? wolfPortrait : icon("shield");
}
