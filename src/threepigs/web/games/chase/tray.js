/** Under the wood: the points left, the pieces carried, and the buttons for using them. */

import { times } from "../../art/canvas.js";
import { icon } from "../../art/icons.js";
import { commands, touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { piecePicture } from "./art.js";
import { walkIn } from "./coaching.js";

/** @import { Action } from "../../app/protocol.js" */
/** @import { Command } from "../../table/pieces.js" */
/** @import { ChaseBoard } from "./board.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, import("../../art/icons.js").IconName>} */
const PICTURES = { gather: "basket", build: "hammer", drop: "drop" };

/**
 * The buttons beside the main one: for what has been tapped, or else for the obvious things.
 * @param {ChaseBoard} board
 * @param {string | null} next
 * @returns {Command[]}
 */
function deeds({ stage, chosen }, next) {
  const { controls, words, hints } = stage;
  /** @type {View} */
  const view = stage.view;
  const materialOf = (/** @type {Action} */ action) =>
    action.material ?? view.pieces.find(({ space }) => space === action.space)?.material;
  const strongest = (/** @type {Action[]} */ actions) =>
    actions
      .sort((one, other) => view.strengths[materialOf(other)] - view.strengths[materialOf(one)])
      .slice(0, 1);
  const advised = controls.actions.filter((it) => it.kind in PICTURES && hints.advises(it));
  const obvious = advised.length
    ? advised
    : [...strongest(controls.offered("gather")), ...strongest(controls.offered("build"))];
  const actions = chosen
    ? ["gather", "build", "drop"].flatMap((kind) => controls.offered(kind, chosen))
    : obvious;
  const walking = Boolean(chosen?.space) && walkIn(hints.line).at(-1)?.space === chosen?.space;
  const first = walking ? null : (actions.find((it) => hints.advises(it)) ?? actions[0]);
  /** @type {Command[]} */
  const buttons = actions.map((action) => ({
    id: action.kind,
    label: words.say(action.kind),
    picture: html`<span class="deed">${icon(PICTURES[action.kind])}${piecePicture(materialOf(action))}</span>`,
    next: chosen ? action === first : action.kind === next,
    hinted: hints.advises(action),
    act: () => controls.play(action),
  }));
  const route = view.spaces.find(({ space }) => space === chosen?.space)?.route;
  if (!route?.length || !controls.actions.length) return buttons;
  return [
    ...buttons,
    {
      id: "walk",
      label: words.say("walk"),
      picture: icon("steps"),
      next: walking,
      hinted: walking,
      act: () => controls.play(...route),
    },
  ];
}

/**
 * @param {ChaseBoard} board
 * @param {string | null} next
 */
function buttons(board, next) {
  const { stage } = board;
  const { controls, words, view } = stage;
  if (board.huff) {
    return commands(stage, {
      id: "throw",
      picture: icon("dice"),
      label: words.say("throw"),
      act: controls.gate?.open,
    });
  }
  if (view.phase === "pick")
    return commands(stage, { id: "pick", picture: icon("yes"), label: words.say("confirm") });
  const [end] = controls.offered("end");
  // With nothing else to do, the whole turn is already on show, and can still be taken back.
  const act = end && (() => (view.only_end ? controls.play(end) : controls.choose(end)));
  const main = {
    id: "end",
    picture: icon("flag"),
    label: words.say("end"),
    act,
    next: next === "end",
    hinted: stage.hints.advises(end),
    quiet: next !== "end",
  };
  return commands(stage, main, deeds(board, next));
}

/**
 * @param {ChaseBoard} board
 * @param {string | null} next
 */
export function tray(board, next) {
  const { stage } = board;
  const { controls, words } = stage;
  /** @type {View} */
  const { pigs, turn, phase, points, options, turns_to_nightfall: dusk } = stage.view;
  const { load } = pigs[turn];

  /** @param {number} slot */
  function carried(slot) {
    const material = load[slot];
    if (!material) return html`<span class="slot">${icon("basket")}</span>`;
    const legal = controls.actions.length > 0;
    return touchable(
      {
        id: `load-${slot}`,
        label: words.say("carried", { material }),
        classes: "slot quiet",
        legal,
        hinted: load.indexOf(stage.hints.move?.material) === slot,
        pressed: board.chosen?.material === material,
        onTap: (tap) => (legal ? board.pickOut({ material }) : stage.refuse(tap)),
      },
      piecePicture(material),
    );
  }

  return html`<div class="tray"><div class="purse ${phase === "pick" ? "early" : ""}">
    <span class="points ${options.action_points > 6 ? "many" : ""}" role="img" aria-label=${words.say("points", { points })}>
      <b>${points}</b>${times(options.action_points, (n) => html`<span class=${n < points ? "" : "used"}>${icon("bolt")}</span>`)}</span>
    ${dusk === null ? nothing : html`<span class="dusk" role="img" aria-label=${words.say("dusk", { turns: dusk })} title=${words.say("dusk", { turns: dusk })}>${icon("moon")}${dusk}</span>`}
    ${times(options.load, carried)}</div>${buttons(board, next)}</div>`;
}
