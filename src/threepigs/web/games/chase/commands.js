/** The chase's buttons: the end of the turn, and what can be done with a piece. */

import { icon } from "../../art/icons.js";
import { html } from "../../vendor/lit-html.js";
import { piecePicture } from "./art.js";
import { dangerHere, spaceCalled } from "./view.js";

/** @import { Action } from "../../base/protocol.js" */
/** @import { Command } from "../../table/buttons.js" */
/** @import { ChaseBoard } from "./board.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, import("../../art/icons.js").IconName>} */
const PICTURES = { gather: "basket", build: "hammer", drop: "drop" };

/**
 * The buttons beside the main one: for what has been tapped, or else for the obvious things.
 * @param {ChaseBoard} board
 * @returns {Command[]}
 */
function deeds(board) {
  const { ui, chosen } = board;
  const { controls, words, hints } = ui;
  /** @type {View} */
  const view = ui.view;
  const { next } = board.guide;
  const materialOf = (/** @type {Action} */ action) =>
    action.material ?? view.pieces.find(({ space }) => space === action.space)?.material;
  const strongest = (/** @type {string} */ kind) =>
    controls
      .offered(kind)
      .sort((one, other) => view.strengths[materialOf(other)] - view.strengths[materialOf(one)])
      .slice(0, 1);
  const advised = controls.actions.find(
    ({ kind, space, material }) =>
      kind in PICTURES && kind === next?.kind && space === next.space && material === next.material,
  );
  const obvious = [...strongest("gather"), ...strongest("build")];
  const actions = chosen
    ? Object.keys(PICTURES).flatMap((kind) => controls.offered(kind, chosen))
    : advised
      ? [advised, ...obvious.filter(({ kind }) => kind !== advised.kind)].slice(0, 2)
      : obvious;
  const walking = Boolean(chosen?.space) && next?.kind === "step" && next.space === chosen?.space;
  // For a thing that has been picked out, the hand never suggests throwing it away unasked.
  const fallback = chosen && !walking ? actions.find(({ kind }) => kind !== "drop") : undefined;
  const pointed = actions.find((action) => action === advised) ?? fallback;
  /** @type {Command[]} */
  const buttons = actions.map((action) => ({
    id: action.kind,
    label: words.say(action.kind),
    picture: html`<span class="deed">${icon(PICTURES[action.kind])}${piecePicture(materialOf(action))}</span>`,
    next: action === pointed,
    quiet: action !== pointed && (!chosen || action.kind === "drop"),
    hinted: hints.advises(action),
    act: () => controls.play(action),
  }));
  if (!chosen?.space || !controls.actions.length) return buttons;
  const space = spaceCalled(view, chosen.space);
  const walk = {
    id: "walk",
    label: words.say("walk"),
    picture: icon("steps"),
    next: walking,
    hinted: walking && hints.move !== undefined,
    act: () => board.walkTo(space),
  };
  return [...buttons, walk];
}

/**
 * @param {ChaseBoard} board
 * @returns {Command[]}
 */
export function commands(board) {
  const { controls, words, view, hints } = board.ui;
  if (board.huff)
    return [
      { id: "throw", picture: icon("dice"), label: words.say("throw"), act: controls.gate?.open },
    ];
  if (view.phase === "pick")
    return [{ id: "pick", picture: icon("yes"), label: words.say("confirm") }];
  const [end] = controls.offered("end");
  // With nothing else to do and nothing to fear, there is nothing to ask about.
  const plain = view.only_end && !dangerHere(view);
  const next = !board.chosen && board.guide.next?.kind === "end";
  const main = {
    id: "end",
    picture: icon("flag"),
    label: words.say("end"),
    act: end && (() => (plain ? controls.play(end) : controls.choose(end))),
    next,
    hinted: next && hints.advises(end),
    quiet: !next,
  };
  return [main, ...deeds(board)];
}
