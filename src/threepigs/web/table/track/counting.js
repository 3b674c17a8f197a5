/** Asking a child to count, and answering their taps. `counting-model.js` says what each level asks. */

import { picture, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { DOTS } from "../../art/pips.js";
import { paced, pause } from "../../controls/motion.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { deedCommands } from "../deeds.js";
import { touchable } from "../pieces.js";
import {
  ask,
  askedHere,
  countedAlong,
  countSquare,
  helped,
  judgeSquare,
  levelOf,
} from "./counting-model.js";

/** @import { Command } from "../buttons.js" */
/** @import { TableUi } from "../ui.js" */
/** @import { Place, Question, Table } from "./counting-model.js" */

const FOLLOWING = /** @type {const} */ (["follow", "count"]);
const HOPPING = /** @type {const} */ (["hops", "hops"]);

/**
 * Move along a path, with as much help from the child as their level asks.
 * @param {TableUi} ui
 * @param {Place[]} path
 * @param {(place: Place, ms: number) => Promise<unknown>} hop
 */
export async function countAlong(ui, path, hop) {
  const level = levelOf(ui.table, ui.view.turn);
  if (level === 2) await askChild(ui, "dots", "dots", path);
  if (level === 3) {
    await askChild(ui, "landing", "landing", path);
    ui.narrator.note("well_counted", {});
  }
  let landing;
  for (const [n, place] of path.entries()) {
    // The next square is offered while the pig is still in the air, so no quick tap is lost.
    const isByHand = (level === 1 || level === 2) && ui.cues.areWanted;
    const [task, first] = level === 1 ? FOLLOWING : HOPPING;
    if (isByHand) await askChild(ui, task, n ? "count.on" : first, path.slice(n));
    ui.change(countSquare, place, n + 1);
    ui.sound("hop", n);
    const isTold = isByHand ? level === 1 && n === path.length - 1 : paced(1) >= 1;
    if (isTold) ui.narrator.exclaim("counted", { count: n + 1 });
    landing = hop(place, 380);
    if (!isByHand) await landing.then(() => pause(140));
  }
  // The safe house ends a move, whatever the die says.
  if (level === 2 && path.length === ui.view.die) await askChild(ui, "stop", "count.on", []);
  await landing;
  await (level > 1 ? ui.narrator.tell("well_counted", {}, 400) : pause(200));
}

/**
 * Wait for the right answer, on whichever device gives it.
 * @param {TableUi} ui
 * @param {Question["task"]} task
 * @param {string} prompt
 * @param {Place[]} path
 */
async function askChild(ui, task, prompt, path) {
  const { view, board } = ui.table;
  ui.change(ask, task, path);
  await ui.cues.wait(view.turn, prompt, {
    count: Object.keys(board.counted).length,
    pips: view.die,
  });
  ui.stage({ question: null });
}

/**
 * @param {TableUi} ui
 * @param {Event} tap
 * @param {string} id
 */
export function tapSquare(ui, tap, id) {
  const verdict = judgeSquare(ui.table, id);
  if (verdict === "right") answer(ui);
  else if (verdict === "help") help(ui);
  else if (verdict === "refuse") ui.refuse(tap);
  else if (verdict !== "ignore") putRight(ui, verdict);
}

/** @param {TableUi} ui */
function answer(ui) {
  if (askedHere(ui.table)?.help !== "counting") ui.cues.answer();
}

/**
 * @param {TableUi} ui
 * @param {string} refusal
 */
function putRight(ui, refusal) {
  ui.change(helped, "shown");
  ui.narrator.remark(`refusal.${refusal}`);
}

/**
 * Count the dots or the squares aloud, one by one, and then show the answer.
 * @param {TableUi} ui
 */
async function help(ui) {
  const [{ cue, view }, question] = [ui.table, askedHere(ui.table)];
  if (!cue || !question || question.help === "counting") return;
  if (question.help === "shown") return ui.narrator.nudge();
  ui.change(helped, "counting");
  await ui.narrator.tell("together", {}, 1600);
  const count = question.task === "dots" ? view.die : question.path.length;
  for (let n = 1; n <= count && ui.table.cue === cue && !ui.closed; n++) {
    if (question.task === "dots") ui.stage({ dotsCounted: n });
    else ui.change(countSquare, question.path[n - 1], n);
    ui.sound("hop", n - 1);
    ui.narrator.exclaim("counted", { count: n });
    await pause(800);
  }
  if (ui.table.cue === cue) ui.change(countedAlong);
}

/**
 * The die is what to tap for help, so the hand can point without telling.
 * @param {TableUi} ui
 */
export function helpFromDie(ui) {
  const question = askedHere(ui.table);
  const isPuzzle = question?.task === "dots" || question?.task === "landing";
  return isPuzzle && question.help === "none" ? () => help(ui) : null;
}

/**
 * Drawn over the die: a number on each dot that has been counted.
 * @param {Table} table
 */
function numberedDots({ view, board }) {
  const dots = DOTS[view.die ?? 0].slice(0, board.dotsCounted);
  const numbers = dots.map(
    ([x, y], n) =>
      svg`<circle cx=${x} cy=${y} r="7.5" stroke-width="1"/><text x=${x} y=${y + 4.2}>${n + 1}</text>`,
  );
  return dots.length ? picture("-31 -31 62 62", numbers, "numbered") : nothing;
}

/**
 * The numbers to choose among, beside a large die.
 * @param {TableUi} ui
 * @param {unknown} die
 */
export function numbers(ui, die) {
  const question = askedHere(ui.table);
  if (question?.task !== "dots") return nothing;
  const choices = times(6, (n) => {
    const isRight = n + 1 === ui.view.die;
    const isLit = isRight && question.help === "shown";
    return touchable(
      {
        id: `number-${n + 1}`,
        label: String(n + 1),
        classes: `number ${isLit ? "" : "quiet"}`,
        legal: true,
        next: isLit,
        onTap: () => (isRight ? answer(ui) : help(ui)),
      },
      n + 1,
    );
  });
  return html`<div class="how-many card"><span class="large-die">${die}${numberedDots(ui.table)}</span>${choices}</div>`;
}

/**
 * @param {TableUi} ui
 * @returns {Command[] | null}
 */
export function hopCommands(ui) {
  const question = askedHere(ui.table);
  if (question?.task === "follow" && ui.table.cue) return deedCommands(ui, "hop", icon("steps"));
  if (question?.task !== "hops" && question?.task !== "stop") return null;
  const [{ words }, isThere] = [ui, question.task === "stop"];
  // The hand would hop on for ever, and be told kindly when that is too far.
  const isHalting = isThere && question.help === "shown";
  return [
    {
      id: "hop",
      picture: icon("steps"),
      label: words.say("hop"),
      act: () => (isThere ? putRight(ui, "too_far") : answer(ui)),
      next: !isHalting,
      quiet: true,
    },
    {
      id: "halt",
      picture: icon("flag"),
      label: words.say("halt"),
      act: () => (isThere ? answer(ui) : putRight(ui, "too_soon")),
      next: isHalting,
      quiet: !isHalting,
    },
  ];
}
