/** The chase's buttons, and what a tap on a space does. */

import { icon } from "../../art/icons.js";
import { paced } from "../../controls/motion.js";
import { hintedMove, isHinted } from "../../table/hints-model.js";
import { actionsOf, offered } from "../../table/model.js";
import { html } from "../../vendor/lit-html.js";
import { piecePicture } from "./art.js";
import { deeds, errandTo, isSpent, materialOf, nextMove, pickOut } from "./model.js";
import { dangerHere, spaceCalled } from "./view.js";

/** @import { Command } from "../../table/buttons.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { Table } from "./model.js" */
/** @import { Space } from "./view.js" */

/** @type {Record<string, import("../../art/icons.js").IconName>} */
const PICTURES = { gather: "basket", build: "hammer", drop: "drop" };

/**
 * @param {TableUi} ui
 * @param {string} space
 * @param {{move: string}[] | null} moves
 */
function setOff(ui, space, moves) {
  ui.stage({ heading: space });
  ui.play(...(moves ?? []));
}

/** Time to take a move back in, before the turn ends and the wolf rolls. */
const GRACE_MS = 1600;
/** @type {WeakSet<object>} */
const awaited = new WeakSet();

/** @param {TableUi} ui */
export function endIfSpent(ui) {
  const { position } = ui;
  if (awaited.has(position) || !isSpent(ui.table)) return;
  awaited.add(position);
  setTimeout(
    () => {
      awaited.delete(position);
      const isStill =
        ui.position === position && !ui.closed && !document.querySelector("dialog[open]");
      if (isStill && isSpent(ui.table)) ui.playing("end")?.();
    },
    Math.max(GRACE_MS, paced(GRACE_MS)),
  );
}

/**
 * @param {TableUi} ui
 * @param {MouseEvent} tap
 * @param {Space} target
 */
export function tapSpace(ui, tap, target) {
  /** @type {Table} */
  const table = ui.table;
  const [{ view }, { space, route, why_not }] = [table, target];
  const errand = table.board.isStepwise ? [] : errandTo(table, space);
  if (errand.length) return setOff(ui, space, errand);
  const [gather] = offered(table, "gather", { space });
  const canWalk = actionsOf(table).length && route?.length;
  if (gather && canWalk) return ui.tap(pickOut, { space });
  if (gather) return ui.play(gather);
  if (canWalk) return setOff(ui, space, route);
  const pig = view.pigs[view.turn];
  if (space !== pig.space) return ui.refuse(tap, why_not);
  const builds = offered(table, "build");
  const build = builds.find(({ material }) => material === nextMove(table)?.material) ?? builds[0];
  if (build) return ui.play(build);
  const obstacle =
    space === pig.home ? view.carried.at(0) : view.pieces.find((it) => it.space === space);
  ui.refuse(tap, obstacle?.why_not ?? why_not);
}

/** @type {(ui: TableUi, first: {move: string}) => {move: string}[]} The hammer builds all that it can. */
function building({ table, view }, first) {
  const all = table.board.isStepwise ? [] : errandTo(table, view.pigs[view.turn].space);
  return all[0]?.move === first.move ? all : [first];
}

/**
 * @param {TableUi} ui
 * @returns {Command[]}
 */
function others(ui) {
  const { table, words, view } = ui;
  const [{ chosen }, { actions, pointed, isWalking }] = [table.board, deeds(table)];
  /** @type {Command[]} */
  const buttons = actions.map((action) => ({
    id: action.kind,
    label: words.say(action.kind),
    picture: html`<span class="deed">${icon(PICTURES[action.kind])}${piecePicture(materialOf(view, action))}</span>`,
    next: action === pointed,
    quiet: action !== pointed && (!chosen || action.kind === "drop"),
    hinted: isHinted(table, action),
    act: () =>
      ui.play(
        ...(action.kind === "build" && action === pointed && !chosen
          ? building(ui, action)
          : [action]),
      ),
  }));
  if (!chosen?.space || !actionsOf(table).length) return buttons;
  const walk = {
    id: "walk",
    label: words.say("walk"),
    picture: icon("steps"),
    next: isWalking,
    hinted: isWalking && hintedMove(table) !== undefined,
    act: () => setOff(ui, chosen.space, spaceCalled(view, chosen.space).route),
  };
  return [...buttons, walk];
}

/**
 * @param {TableUi} ui
 * @returns {Command[]}
 */
export function commands(ui) {
  const { table, words, view } = ui;
  if (table.board.huff) {
    const act = table.cue && (() => ui.cues.answer());
    return [{ id: "throw", picture: icon("die"), label: words.say("throw"), act }];
  }
  if (view.phase === "pick")
    return [{ id: "pick", picture: icon("yes"), label: words.say("confirm") }];
  const [end] = offered(table, "end");
  // With nothing else to do and nothing to fear, there is nothing to ask about.
  const plain = isSpent(table) || (view.only_end && !dangerHere(view));
  const next = isSpent(table) || (!table.board.chosen && nextMove(table)?.kind === "end");
  const main = {
    id: "end",
    picture: icon("flag"),
    label: words.say("end"),
    act: end && (() => (plain ? ui.play(end) : ui.choose(end))),
    next,
    hinted: next && isHinted(table, end),
    quiet: !next,
  };
  return [main, ...others(ui)];
}
