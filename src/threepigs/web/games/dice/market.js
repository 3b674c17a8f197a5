/** The nine stacks, each a pile with its price in dice, and how near they are to ending the game. */

import { at, picture, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { touchable } from "../../table/pieces.js";
import { html, svg } from "../../vendor/lit-html.js";
import { diePicture, tileArt, tileShape } from "./art.js";

/** @import { DiceBoard } from "./board.js" */
/** @import { Stack, View } from "./view.js" */

const FULL_STACK = 4;

/** @param {Stack} stack */
function heap(stack) {
  const { material, part, left, top } = stack;
  const gap = svg`<rect y="10" width="60" height="44" rx="8" stroke-dasharray="5 7" opacity=".4"/>`;
  const layers = times(left, (n) => {
    const place = at((n - (left - 1) / 2) * 4.5, ((left - 1) / 2 - n) * 6 + 10);
    return n < left - 1
      ? svg`<g class="layer" transform=${place}>${tileShape(stack)}</g>`
      : svg`<g class="layer top" transform=${place}>${tileArt({ material, part, pot: top === true })}</g>`;
  });
  return picture("-13 -1 86 67", left ? layers : gap, "heap");
}

/**
 * The stack for the hand to point at: the hint's, or else the dearest, and a roof before all.
 * @param {DiceBoard} board
 * @param {Stack[]} offered
 */
function wantedOf({ ui, chosen }, offered) {
  const { move } = ui.hints;
  if (move) {
    const { stacks } = /** @type {View} */ (ui.view);
    const named = stacks.find((it) => it.material === move.material && it.part === move.part);
    return named === chosen && !ui.remote ? undefined : named;
  }
  if (chosen) return undefined;
  return offered.filter(({ part }) => part === "roof").at(-1) ?? offered.at(-1);
}

/** @param {DiceBoard} board */
export function stacks(board) {
  const { ui, chosen } = board;
  const { controls, words, hints } = ui;
  /** @type {View} */
  const { stacks, faces, spent, phase } = ui.view;
  const offered = stacks.filter(
    ({ material, part }) => controls.offered("buy", { material, part }).length > 0,
  );
  const wanted = controls.pending ? undefined : wantedOf(board, offered);
  return html`<div class="stacks" role="group" aria-label=${words.say("market")}>${stacks.map(
    (stack) => {
      const { material, part, left, price, top } = stack;
      const id = `${material}-${part}`;
      const have = faces.filter((face, die) => face === part && !spent.includes(die)).length;
      const affordable = phase === "keep" && !stack.why_not;
      const buyable = offered.includes(stack);
      return touchable(
        {
          id,
          label: words.say(top && left ? "stack.pot" : "stack", stack),
          classes: `stack ${affordable ? "affordable" : ""} ${affordable || chosen ? "quiet" : ""} ${left ? "" : "empty"}`,
          legal: buyable || (affordable && controls.actions.length > 0),
          pressed: chosen?.material === material && chosen.part === part,
          next: buyable && stack === wanted,
          hinted: hints.move !== undefined && stack === wanted,
          onTap: (tap) => board.tapStack(tap, stack),
          drag: buyable ? `[data-id=${id}] .heap` : undefined,
          onLift: () => board.pickUp(stack),
        },
        html`<span>${heap(stack)}
        <span class="price">${times(price, (n) => html`<span class=${n < have ? "paid" : ""}>${diePicture(part)}</span>`)}</span></span>`,
      );
    },
  )}</div>`;
}

/**
 * A stretch of road for each stack that has to run out. It fills as the lowest stacks go down.
 * @param {DiceBoard} board
 */
export function roadToTheEnd({ ui }) {
  /** @type {View} */
  const { stacks, options } = ui.view;
  const lowest = stacks
    .map(({ left }) => left)
    .sort()
    .slice(0, options.empty_stacks);
  const params = { need: lowest.length, count: lowest.reduce((sum, left) => sum + left) };
  return html`<div class="road-to-the-end" role="img" data-id="road" aria-label=${ui.words.say("the_end", params)}
    @click=${(/** @type {Event} */ tap) => ui.explain(tap, "the_end", params)}>${lowest.map(
      (left) => html`<span><i .style=${`scale:${1 - left / FULL_STACK} 1`}></i></span>`,
    )}${icon("finish")}</div>`;
}
