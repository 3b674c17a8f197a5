/** The team game's table. */

import { picture } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { pile } from "../../art/materials.js";
import { pipDie } from "../../art/pips.js";
import { wolfPortrait } from "../../art/wolf.js";
import { pause } from "../../controls/motion.js";
import { blower, deedCommands } from "../../table/deeds.js";
import { hintedMove } from "../../table/hints-model.js";
import { actionsOf, offered, withFields } from "../../table/model.js";
import { namePlate, seatClasses, touchable } from "../../table/pieces.js";
import { spinner } from "../../table/spinner.js";
import { hopCommands, numbers } from "../../table/track/counting.js";
import { measureTrack, runner, track } from "../../table/track/track.js";
import { wolfScene } from "../../table/wolf-scene.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { ANIMATIONS } from "./animations.js";
import { crew, piece, sitePicture, wheelbarrow } from "./art.js";
import { dice } from "./dice.js";
import { TeamFinale } from "./finale.js";
import * as model from "./model.js";
import { placeOf } from "./view.js";
import { wood } from "./wood.js";

/** @import { Layout } from "../../table/track/layout.js" */
/** @import { Board, TableUi } from "../../table/ui.js" */

/** @type {(square: {x: number, y: number}, size: number) => string} */
const over = ({ x, y }, size) => `left:${x}px;top:${y}px;--size:${size}px`;

/**
 * @param {TableUi} ui
 * @param {string} material
 */
function house(ui, material) {
  /** @type {model.Table} */
  const table = ui.table;
  const [[add], hinted, held] = [
    offered(table, "add", { material }),
    hintedMove(table),
    table.view.pieces[material],
  ];
  const isSlot = table.cue?.code === "slot" && table.board.found?.material === material;
  const isForeseen = model.showsLanding(table) && model.foreseen(table)?.offered.includes(material);
  const onTap = (/** @type {Event} */ tap) =>
    isSlot
      ? ui.cues.answer()
      : add
        ? ui.play(add)
        : ui.refuse(tap, table.view.phase === "add" ? "finished" : null);
  const [id, label] = [`house-${material}`, ui.words.say("house", { material, count: held })];
  const art = sitePicture(material, held, Boolean(add) || isSlot || isForeseen);
  if (table.view.phase !== "add" && !isSlot)
    return html`<div data-id=${id} role="img" aria-label=${label} @click=${onTap}>${art}</div>`;
  return touchable(
    {
      id,
      label,
      legal: Boolean(add) || isSlot,
      drop: isSlot,
      next: Boolean(add) && add.move === (hinted ?? actionsOf(table)[0]).move,
      hinted: hinted?.material === material,
      onTap,
    },
    art,
  );
}

/** @param {TableUi} ui */
function homes(ui) {
  const plates = ui.position.seats.map(
    (_, seat) => html`<li class=${seatClasses(ui, seat)}>${namePlate(ui, seat)}</li>`,
  );
  return html`<div class="homes"><div>${Object.keys(ui.view.pieces).map((it) => house(ui, it))}</div><ul>${plates}</ul></div>`;
}

/**
 * The wheelbarrow, where it would land, and any piece that it has just brought.
 * @param {TableUi} ui
 * @param {Layout} layout
 */
function onTheTrack(ui, { squares, size, width }) {
  /** @type {model.Table} */
  const table = ui.table;
  const { view, board, cue, pending } = table;
  const { seats } = ui.position;
  const [here, outcome] = [
    squares[view.square],
    model.showsLanding(table) && model.foreseen(table),
  ];
  const label = ui.words.say("barrow", { seat: view.turn, kind: here.kind });
  const pigs = [...seats.slice(view.turn), ...seats.slice(0, view.turn)];
  const isLeftwards = squares[(view.square + 1) % squares.length].x < here.x;
  const x = Math.max(size * 0.75, Math.min(width - size * 0.75, here.x));
  const barrow = {
    seat: view.turn,
    place: placeOf(view.square),
    label,
    x,
    y: Math.max(here.y, size * 0.9),
    size,
  };
  const confirm = (/** @type {Event} */ tap) => (pending ? ui.confirm() : ui.refuse(tap));
  const landing =
    outcome &&
    touchable(
      {
        id: "landing",
        label: ui.words.say("confirm"),
        classes: "landing",
        style: over(squares[outcome.square], size),
        legal: Boolean(pending),
        onTap: confirm,
      },
      picture("-60 -70 120 80", wheelbarrow),
    );
  const found =
    board.found &&
    cue?.code === "slot" &&
    touchable(
      {
        id: "found",
        label: ui.words.say("slot"),
        classes: "landing brought",
        style: over(barrow, size * 1.3),
        legal: true,
        next: true,
        drag: ".brought > .art",
        onTap: () => ui.cues.answer(),
      },
      piece(board.found.material, board.found.part),
    );
  return [
    runner(ui, barrow, picture("-90 -140 180 150", crew(pigs), isLeftwards ? "leftwards" : "")),
    landing || nothing,
    found || nothing,
    // A die that is let go anywhere among the pigs is theirs.
    html`<div class="our-side" ?data-drop=${Boolean(pending)} @click=${confirm}></div>`,
  ];
}

/** @type {Board["commands"]} */
function commands(ui) {
  const { words, view, table } = ui;
  const hopping = hopCommands(ui);
  if (hopping) return hopping;
  if (table.cue?.code === "slot") return deedCommands(ui, "slot", icon("hammer"));
  const [keep, other] = offered(table, "keep");
  if (["keep", "add"].includes(view.phase))
    return [
      {
        id: "keep",
        picture: icon("yes"),
        label: words.say("confirm"),
        act: keep && !other ? () => ui.play(keep) : null,
      },
    ];
  const id = table.board.wolf ? "spin" : "roll";
  return [
    {
      id,
      picture: icon(table.board.wolf ? "spinner" : "die"),
      label: words.say(id),
      act: ui.playing(id),
    },
  ];
}

/** @param {TableUi} ui */
function draw(ui) {
  /** @type {model.Table} */
  const { view, board } = ui.table;
  const facing = () =>
    board.facing
      ? sitePicture(board.facing, view.pieces[board.facing])
      : spinner(ui, ui.playing("spin"));
  const visitor = board.wolf
    ? wolfScene(blower(ui, board.wolf), facing())
    : numbers(ui, pipDie(view.die));
  return html`${track(ui, placeOf(view.square), (layout) => onTheTrack(ui, layout), [homes(ui), visitor])}
    <div class="side"><div>${dice(ui)}${wood(ui)}</div></div>`;
}

/** @type {Board} */
export const board = {
  model,
  draw,
  commands,
  drawn: measureTrack,
  animations: ANIMATIONS,
  suspense: model.suspense,
  mover: ({ board }) => (board.wolf ? ".spinner button" : ".team-die"),
  finale: (ui) => new TeamFinale(ui),
  async preview(ui, move) {
    if (move.kind === "keep") ui.change(withFields, { pending: move });
    await pause(move.kind === "keep" ? 900 : 300);
  },
  describe: ([move]) => ({
    code: move.kind,
    params: move,
    picture: move.material
      ? picture("-34 -34 68 68", pile(move.material))
      : pipDie(move.pips ?? null),
  }),
  illustrate: ({ code }) =>
    code === "spin_blown"
      ? wolfPortrait
      : code === "roll_wins"
        ? icon("crown")
        : piece("bricks", "door"),
};
