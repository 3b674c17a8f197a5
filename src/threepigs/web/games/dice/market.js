/** The nine stacks, each with its count and its price in dice. */

import { picture, times } from "../../art/canvas.js";
import { touchable } from "../../table/pieces.js";
import { html, svg } from "../../vendor/lit-html.js";
import { diePicture, tileArt } from "./art.js";

/** @import { Stage } from "../../table/stage.js" */
/** @import { Stack, View } from "./view.js" */

/** @param {Stack} stack */
function heap({ material, part, left, top }) {
  const gap = svg`<rect y="4" width="60" height="44" rx="8" stroke-dasharray="5 7" opacity=".4"/>`;
  const under = times(Math.max(0, left - 1), (n) => {
    const depth = (left - 1 - n) * 3.4;
    return svg`<rect x=${part === "roof" ? -4 : 0} y=${36 + depth} width=${part === "roof" ? 68 : 60} height="8" rx="2"
      fill="#efdcb4" stroke-width="1.6"/>`;
  });
  const face = svg`${under}<g class="top">${tileArt({ material, part, pot: top === true })}</g>`;
  return picture("-7 -2 74 58", left ? face : gap, "heap");
}

/**
 * @param {Stage} stage
 * @param {Stack | null} chosen
 * @param {(tap: MouseEvent, stack: Stack) => void} onTap
 */
export function market(stage, chosen, onTap) {
  const { controls, words, hints } = stage;
  /** @type {View} */
  const { stacks, faces, spent, phase } = stage.view;
  const offered = ({ material, part } = stacks[0]) =>
    controls.offered("buy", { material, part }).length > 0;
  const roofFirst = stacks
    .filter(offered)
    .reverse()
    .sort((a, b) => Number(b.part === "roof") - Number(a.part === "roof"));
  // A hint to stop shows the tiles that it is for.
  const advised = hints.move?.kind === "stop" ? hints.line : hints.line.slice(0, 1);
  const hinted = stacks.filter(({ material, part }) =>
    advised.some((move) => move.material === material && move.part === part),
  );
  const wanted = hints.move ? hinted.find((it) => offered(it) && it !== chosen) : roofFirst[0];
  const next = controls.pending || (chosen && !hints.move) ? null : wanted;
  return html`<div class="stacks" role="group" aria-label=${words.say("market")}>${stacks.map(
    (stack) => {
      const { material, part, left, price, top } = stack;
      const have = faces.filter((face, die) => face === part && !spent.includes(die)).length;
      const affordable = phase === "keep" && !stack.why_not;
      return touchable(
        {
          id: `${material}-${part}`,
          label: words.say(top && left ? "stack.pot" : "stack", stack),
          classes: `stack ${affordable ? "affordable" : ""} ${left ? "" : "empty"}`,
          legal: offered(stack) || (affordable && controls.actions.length > 0),
          pressed: chosen?.material === material && chosen.part === part,
          next: stack === next,
          hinted: hinted.includes(stack),
          onTap: (tap) => onTap(tap, stack),
        },
        html`<span class="tiles">${heap(stack)}<span class="count">${left}</span></span>
        <span class="price">${times(price, (n) => html`<span class=${n < have ? "paid" : ""}>${diePicture(part)}</span>`)}</span>`,
      );
    },
  )}</div>`;
}
