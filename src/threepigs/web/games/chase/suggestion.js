/** Where the hand points: at the hint, or else at something sensible, not at the best move. */

import { walkIn } from "./coaching.js";

/** @import { Stage } from "../../table/stage.js" */
/** @import { Space, View } from "./view.js" */

/** How many steps further it is worth going for one more point of strength, and to be safe. */
const [STEPS_FOR_STRENGTH, STEPS_FOR_SAFETY] = [1.5, 2];

/**
 * @param {Space} one
 * @param {Space} other
 */
function apart(one, other) {
  const [q, r] = [one.q - other.q, one.r - other.r];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/**
 * Build what is carried, fill the basket with strong pieces that are near and safe, and take it home.
 * @param {Stage} stage
 * @returns {string} A space, or the `id` of a button.
 */
export function suggestion(stage) {
  const { controls, hints } = stage;
  if (hints.move) return walkIn(hints.line).at(-1)?.space ?? hints.move.kind;
  /** @type {View} */
  const { pigs, turn, spaces, pieces, strengths, options } = stage.view;
  const pig = pigs[turn];
  const find = (/** @type {string} */ name) =>
    spaces.find(({ space }) => space === name) ?? spaces[0];
  const wanted = Math.min(options.load, options.walls - pig.walls.length);
  const atHome = pig.space === pig.home;
  if (controls.offered("build").length) return "build";
  const homeward = pig.load.length >= wanted || (atHome && pig.load.length > 0);
  const here = find(pig.space);
  const appeal = (/** @type {View["pieces"][number]} */ { space, material }) =>
    strengths[material] * STEPS_FOR_STRENGTH -
    (find(space).danger ?? 0) * STEPS_FOR_SAFETY -
    apart(here, find(space));
  const [best] = [...pieces].sort((one, other) => appeal(other) - appeal(one));
  if (!homeward && best && controls.offered("gather", { space: best.space }).length)
    return "gather";
  const goal = homeward ? find(pig.home) : best && find(best.space);
  const nearer = spaces.filter(
    (it) => goal && it.route?.length && apart(it, goal) < apart(here, goal),
  );
  return nearer.sort((one, other) => apart(one, goal) - apart(other, goal)).at(0)?.space ?? "end";
}
