/** The race game's table. */

import { cottage } from "../../art/cottages.js";
import { picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { pipDie } from "../../art/pips.js";
import { wolfPortrait } from "../../art/wolf.js";
import { blower, deedCommands } from "../../table/deeds.js";
import { hintedMove } from "../../table/hints-model.js";
import { actionsOf, offered } from "../../table/model.js";
import { namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { spinner } from "../../table/spinner.js";
import { helpFromDie, hopCommands, numbers } from "../../table/track/counting.js";
import { measureTrack, track } from "../../table/track/track.js";
import { wolfScene } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ANIMATIONS } from "./animations.js";
import { half, halves, houses } from "./art.js";
import { RaceFinale } from "./finale.js";
import * as model from "./model.js";
import { racer } from "./racers.js";

/** @import { Board, TableUi } from "../../table/ui.js" */
/** @import { Layout } from "../../table/track/layout.js" */
/** @import { Pig } from "./view.js" */

/**
 * @param {TableUi} ui
 * @param {Pig} pig
 * @param {number} seat
 */
function player(ui, pig, seat) {
  const { table, words } = ui;
  const [[take], hinted] = [offered(table, "take", { seat }), hintedMove(table)];
  const hunted = (table.pending?.seat ?? table.board.victim) === seat;
  const isSlot = table.cue?.code === "slot" && seat === table.view.turn;
  const onTap = (/** @type {Event} */ tap) =>
    isSlot ? ui.cues.answer() : take ? ui.choose(take) : ui.refuse(tap, pig.why_not);
  return touchable(
    {
      id: `seat-${seat}`,
      label: words.say("holds", { seat, ...pig.pieces }),
      classes: `player ${seatClasses(ui, seat)}`,
      legal: Boolean(take) || isSlot,
      drop: isSlot,
      pressed: take && hunted,
      next: Boolean(take) && !table.pending && take.move === (hinted ?? actionsOf(table)[0]).move,
      hinted: hinted?.seat === seat && !hunted,
      onTap,
    },
    html`<span>${namePlate(ui, seat, { mood: hunted ? "worried" : pig.going_home ? "cheering" : undefined })}
        ${houses(pig.pieces)}
        ${hunted ? html`<span class="hunted">${wolfPortrait}</span>` : nothing}</span>`,
  );
}

/** @type {Board["commands"]} */
function commands(ui) {
  const { words, view, table } = ui;
  const hopping = hopCommands(ui);
  if (hopping) return hopping;
  if (table.cue?.code === "slot") return deedCommands(ui, "slot", icon("hammer"));
  if (view.phase === "take")
    return [{ id: "take", picture: icon("yes"), label: words.say("confirm") }];
  const id = table.board.wolf ? "spin" : "roll";
  const picture = icon(table.board.wolf ? "spinner" : "die");
  return [{ id, picture, label: words.say(id), act: ui.playing(id) }];
}

/** @param {TableUi} ui */
function die(ui) {
  const [{ words }, pips, help] = [ui, ui.view.die, helpFromDie(ui)];
  const roll = ui.playing("roll") ?? help;
  const label = words.say(pips ? "die" : "roll", { pips });
  return touchable(
    {
      id: "die",
      label: help ? `${label}. ${words.say("count_with_me")}` : label,
      classes: `die ${help ? "quiet" : ""}`,
      legal: Boolean(roll),
      next: Boolean(roll),
      onTap: (tap) => (roll ? roll() : ui.refuse(tap)),
    },
    pipDie(pips),
  );
}

/**
 * He waits in the die's place, so that it can be seen who is nearly home.
 * @param {TableUi} ui
 */
function robber(ui) {
  return html`<div class="robber" data-id="robber" @click=${(/** @type {Event} */ tap) => ui.refuse(tap)}>
      ${wolfPortrait}${half(ui.view.spinner, 0)}</div>`;
}

/**
 * It waits, large, to be tapped or carried to its house.
 * @param {TableUi} ui
 */
function foundHalf(ui) {
  /** @type {model.Table} */
  const { board, cue } = ui.table;
  if (!board.found || cue?.code !== "slot") return nothing;
  const [label, onTap] = [ui.words.say("slot"), () => ui.cues.answer()];
  return touchable(
    { id: "found", label, classes: "found", legal: true, next: true, drag: ".found .half", onTap },
    half(board.found.material, board.found.side),
  );
}

/** @param {TableUi} ui */
function draw(ui) {
  /** @type {model.Table} */
  const { view, board } = ui.table;
  const facing = () =>
    board.facing
      ? picture("-50 -110 100 115", cottage(board.facing))
      : spinner(ui, ui.playing("spin"));
  const racers = (/** @type {Layout} */ layout) =>
    view.pigs.map((_, seat) => racer(ui, layout, seat));
  return html`${track(ui, view.pigs[view.turn].place, racers, [board.wolf ? wolfScene(blower(ui, board.wolf), facing()) : numbers(ui, pipDie(view.die)), foundHalf(ui)])}
      <div class="side"><div>${view.phase === "take" ? robber(ui) : die(ui)}
        <div class="players">${view.pigs.map((pig, seat) => player(ui, pig, seat))}</div></div></div>`;
}

/** @type {Board} */
export const board = {
  model,
  draw,
  commands,
  drawn: measureTrack,
  animations: ANIMATIONS,
  mover: ({ board }) => (board.wolf ? ".spinner button" : ".side :is(.die, .robber)"),
  finale: (ui) => new RaceFinale(ui),
  illustrate({ code }) {
    if (code === "roll_wolf") return wolfPortrait;
    return code === "roll_wins" ? icon("crown") : halves("straw", 1);
  },
};
