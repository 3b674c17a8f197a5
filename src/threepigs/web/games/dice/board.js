/** The dice game's table. */

import { times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { figure } from "../../art/pigs.js";
import { wolf } from "../../art/wolf.js";
import { blower } from "../../table/deeds.js";
import { isHinted } from "../../table/hints-model.js";
import { modeOf, offered } from "../../table/model.js";
import { spinner } from "../../table/spinner.js";
import { wolfScene } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ANIMATIONS, preview } from "./animations.js";
import { housePicture } from "./art.js";
import { awards } from "./awards.js";
import { describe, illustrate } from "./coaching.js";
import { dice } from "./dice.js";
import { DiceFinale } from "./finale.js";
import { roadToTheEnd, stacks } from "./market.js";
import * as model from "./model.js";
import { villages } from "./villages.js";

/** @import { Pose } from "../../art/wolf.js" */
/** @import { Action } from "../../base/protocol.js" */
/** @import { Command } from "../../table/buttons.js" */
/** @import { Board, TableUi } from "../../table/ui.js" */

/** @param {TableUi} ui */
function spinning(ui) {
  return ui.table.pending && modeOf(ui.table) === "choosing" ? () => ui.confirm() : null;
}

/** @type {Board["commands"]} */
function commands(ui) {
  /** @type {model.Table} */
  const table = ui.table;
  const [{ view }, { words }] = [table, ui];
  /** @type {(action: Action | undefined) => (() => void) | null} */
  const throwing = (action) => (action ? () => ui.play(action) : null);
  /** @type {(kind: string, picture: unknown) => Command} */
  const choice = (kind, picture) => {
    const [action] = offered(table, kind);
    const hinted = isHinted(table, action);
    const act = action ? () => ui.choose(action) : null;
    return { id: kind, picture, label: words.say(kind), act, next: hinted, hinted };
  };
  if (table.board.wolf)
    return [
      { id: "confirm", picture: icon("spinner"), label: words.say("spin"), act: spinning(ui) },
    ];
  if (view.phase === "buy") return [{ ...choice("done", icon("flag")), quiet: true }];
  const next = model.suggestedDie(table) === undefined;
  if (view.phase !== "keep") {
    const act = throwing(offered(table, "roll")[0]);
    return [{ id: "roll", picture: icon("die"), label: words.say("roll"), act, next }];
  }
  const [stop, reroll] = [choice("stop", icon("basket")), model.reroll(table)];
  if (stop.act && !reroll) return [{ ...stop, next }];
  const again = {
    id: "reroll",
    picture: html`<span class="rolls-left">${times(view.rolls_left, () => icon("die"))}</span>`,
    label: words.say("reroll"),
    act: throwing(reroll),
    next: next && !stop.hinted,
    hinted: isHinted(table, reroll),
  };
  return [again, { ...stop, quiet: !model.canBuyWell(table) }];
}

/**
 * @param {TableUi} ui
 * @param {Pose} pose
 */
function visit(ui, pose) {
  /** @type {model.State} */
  const { besieged } = ui.table.board;
  if (!besieged) return wolfScene(wolf(pose), spinner(ui, spinning(ui)));
  const pig = figure(ui.looks(besieged.seat), pose === "tired" ? "cheering" : "worried");
  return wolfScene(
    blower(ui, pose),
    html`<div class="besieged">${housePicture(besieged.tiles, besieged.height)}${pig}</div>`,
  );
}

/** @param {TableUi} ui */
function draw(ui) {
  /** @type {model.State} */
  const { wolf: pose, chosen } = ui.table.board;
  const amongHouses = ["placing", "hunting", "built"].includes(model.look(ui.table));
  return html`<div class="villages ${amongHouses ? "field" : "side"}">${villages(ui, chosen)}</div>
      <div class="counter ${amongHouses ? "side" : "field"} ${pose ? "visited" : ""}">
        <div class="market">${roadToTheEnd(ui)}${stacks(ui)}${awards(ui)}</div>
        ${dice(ui)}${pose ? visit(ui, pose) : nothing}</div>`;
}

/** @param {model.Table} table */
function mover({ board }) {
  if (board.wolf) return ".spinner button";
  return board.chosen ? '.house[aria-pressed="true"]' : ".mat .die:not(.kept)";
}

/** @type {Board} */
export const board = {
  model,
  draw,
  commands,
  mover,
  preview,
  describe,
  illustrate,
  animations: ANIMATIONS,
  finale: (ui) => new DiceFinale(ui),
};
