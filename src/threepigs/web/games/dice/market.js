/** The nine stacks, each a pile with its price in dice, and how near they are to ending the game. */

import { at, picture, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { isStill, jiggle } from "../../controls/motion.js";
import { ignoreRepeat } from "../../input/repeated-taps.js";
import { hintedMove } from "../../table/hints-model.js";
import { actionsOf, modeOf, offered } from "../../table/model.js";
import { touchable } from "../../table/pieces.js";
import { html, svg } from "../../vendor/lit-html.js";
import { diePicture, tileArt, tileShape } from "./art.js";
import { pickUp, placesFor } from "./model.js";

/** @import { Action } from "../../base/protocol.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { Table } from "./model.js" */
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
 * Take a tile off its stack, to be shown where it could go.
 * @param {TableUi} ui
 * @param {Stack} stack
 * @param {Action} [place] The only one, if there is no choice to make.
 */
async function lift(ui, stack, place) {
  const { table, position } = ui;
  const { material, part } = hintedMove(table) ?? stack;
  if (table.kind === "lesson" && (material !== stack.material || part !== stack.part))
    return ui.narrator.nudge();
  ignoreRepeat();
  if (!place) ui.sound("tap");
  // The tile is seen to move before the table is laid out afresh round the houses.
  if (!table.board.chosen && !isStill())
    await jiggle(ui.find(`[data-id=${stack.material}-${stack.part}] > span`));
  if (modeOf(ui.table) !== "choosing" || ui.position !== position) return;
  ui.change(pickUp, stack);
  if (place) ui.choose(place);
}

/**
 * @param {TableUi} ui
 * @param {MouseEvent} tap
 * @param {Stack} stack
 */
function tapStack(ui, tap, stack) {
  const { table } = ui;
  const [[stop], places] = [offered(table, "stop"), placesFor(table, stack)];
  if (stop && !stack.why_not) return ui.choose(stop);
  if (!places.length)
    return ui.refuse(tap, ui.view.phase === "roll" ? "roll_first" : stack.why_not);
  return lift(ui, stack, places.length > 1 || table.kind === "lesson" ? undefined : places[0]);
}

/**
 * The stack for the hand to point at: the hint's, or else the dearest, and a roof before all.
 * @param {Table} table
 * @param {Stack[]} buyable
 */
function wantedOf(table, buyable) {
  const [move, { chosen }] = [hintedMove(table), table.board];
  if (move) {
    const named = table.view.stacks.find(
      (it) => it.material === move.material && it.part === move.part,
    );
    return named === chosen && table.kind !== "replay" ? undefined : named;
  }
  if (chosen) return undefined;
  return buyable.filter(({ part }) => part === "roof").at(-1) ?? buyable.at(-1);
}

/** @param {TableUi} ui */
export function stacks(ui) {
  /** @type {Table} */
  const table = ui.table;
  const [{ words }, { chosen }, { stacks, faces, spent, phase }] = [ui, table.board, table.view];
  const onOffer = stacks.filter((stack) => placesFor(table, stack).length > 0);
  const wanted = table.pending ? undefined : wantedOf(table, onOffer);
  return html`<div class="stacks" role="group" aria-label=${words.say("market")}>${stacks.map(
    (stack) => {
      const { material, part, left, price, top } = stack;
      const id = `${material}-${part}`;
      const have = faces.filter((face, die) => face === part && !spent.includes(die)).length;
      const affordable = phase === "keep" && !stack.why_not;
      const buyable = onOffer.includes(stack);
      return touchable(
        {
          id,
          label: words.say(top && left ? "stack.pot" : "stack", stack),
          classes: `stack ${affordable ? "affordable" : ""} ${affordable || chosen ? "quiet" : ""} ${left ? "" : "empty"}`,
          legal: buyable || (affordable && actionsOf(table).length > 0),
          pressed: chosen?.material === material && chosen.part === part,
          next: buyable && stack === wanted,
          hinted: hintedMove(table) !== undefined && stack === wanted,
          onTap: (tap) => tapStack(ui, tap, stack),
          drag: buyable ? `[data-id=${id}] .heap` : undefined,
          onLift: () => lift(ui, stack),
        },
        html`<span>${heap(stack)}
        <span class="price" data-figure>${times(price, (n) => html`<span class=${n < have ? "paid" : ""}>${diePicture(part)}</span>`)}</span></span>`,
      );
    },
  )}</div>`;
}

/**
 * A stretch of road for each stack that has to run out. It fills as the lowest stacks go down.
 * @param {TableUi} ui
 */
export function roadToTheEnd(ui) {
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
