/** The track's squares, and the pigs on them. */

import { picture } from "../../art/drawing.js";
import { figure } from "../../art/pigs.js";
import { Store } from "../../base/store.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { squareArt } from "./art.js";
import { tapSquare } from "./counting.js";
import { ground } from "./ground.js";
import { layOut } from "./layout.js";
import { askedHere, stepsTo, wantedSquare } from "./model.js";
import { idOf } from "./view.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { Layout } from "./layout.js" */
/** @import { View } from "./view.js" */

/** @typedef {Layout["squares"][number]} Square */

/** However small the squares, a pig is not. */
const SMALLEST_PIG_PX = 34;
/** How far apart pigs on one square stand, in squares. There is more room on Mother Pig's lawn. */
const [HUDDLED, AT_EASE] = [0.42, 0.62];

/** The room that there is for a track, once it has been drawn. */
const room = new Store({ width: 0, height: 0 });
const observer = new ResizeObserver(
  ([
    {
      contentRect: { width, height },
    },
  ]) => {
    if (width && height && (width !== room.now.width || height !== room.now.height))
      room.set({ width, height });
  },
);
/** @type {Element | null} */
let observed = null;
/** @type {{key: string, layout: (Layout & {ground: unknown}) | null}} Laying out is slow. */
let last = { key: "", layout: null };

/** @param {TableUi} ui */
export function measureTrack(ui) {
  const element = ui.find(".track");
  if (element === observed) return;
  observer.disconnect();
  observed = element;
  if (element) observer.observe(element);
}

/** @param {View} view */
function layoutOf(view) {
  const { width, height } = room.now;
  const key = [width, height, view.lane, view.track].join();
  if (width && key !== last.key) {
    const layout = layOut(view, width, height);
    last = { key, layout: { ...layout, ground: ground(layout) } };
  }
  return last.layout;
}

/**
 * @param {TableUi} ui
 * @param {Square} square
 */
function plainSquare(ui, { id, kind, x, y, size }) {
  const onTap = (/** @type {MouseEvent} */ tap) =>
    ui.table.board.question ? tapSquare(ui, tap, id) : ui.explain(tap, `square.${kind}`);
  return html`<div class="square" data-id=${id} .style=${`left:${x}px;top:${y}px;--size:${size}px`} @click=${onTap}>
    ${picture("-32 -32 64 64", squareArt(kind))}</div>`;
}

/**
 * A square that can be chosen. It is as large as a fingertip, however small the squares are,
 * unless its neighbours can be chosen too.
 * @param {TableUi} ui
 * @param {Square} square
 */
function squareToTap(ui, { id, kind, x, y, size }) {
  const { table, words } = ui;
  const [ready, count, question] = [table.cue !== null, stepsTo(table, id), askedHere(table)];
  const isLit = question?.help === "shown";
  return touchable(
    {
      id,
      label: words.say(isLit ? `square.${kind}` : "square_ahead", { kind, count }),
      style: `--x:${x}px;--y:${y}px;--size:${size}px`,
      onTap: (tap) => tapSquare(ui, tap, id),
      classes: `square ${isLit ? "lit" : "quiet"}`,
      legal: ready,
      next: ready && isLit && question.task !== "hops",
      drop: ready,
    },
    picture("-32 -32 64 64", squareArt(kind)),
  );
}

/**
 * It lies over the pigs. The one that is moving carries its own square's.
 * @param {TableUi} ui
 * @param {Square} square
 */
function countOn(ui, { id, x, y, size }) {
  const count = ui.table.board.counted[id];
  /** @type {View} */
  const { pigs, turn } = ui.view;
  if (!count || idOf(pigs[turn].place) === id) return nothing;
  return html`<b class="count" data-figure .style=${`left:${x}px;top:${y}px;--size:${size}px`}>${count}</b>`;
}

/**
 * @param {TableUi} ui
 * @param {Layout} layout
 * @param {number} seat
 */
function runner(ui, { squares, size, lawn, width }, seat) {
  /** @type {View} */
  const { pigs, turn } = ui.view;
  const here = idOf(pigs[seat].place);
  const square = squares.find(({ id }) => id === here) ?? squares[0];
  const { kind } = square;
  const sharing = [...pigs.keys()].filter((other) => idOf(pigs[other].place) === here);
  const [{ x, y }, apart] = kind === "mother" && lawn ? [lawn, AT_EASE] : [square, HUDDLED];
  const spread = (sharing.length - 1) * apart * size;
  const onLawn = kind === "mother" && lawn?.sideways;
  const first = Math.max(size / 2, Math.min(width - size / 2 - spread, x - spread / 2));
  const place = sharing.indexOf(seat);
  // Beside the house there is no width for a row, so they stand in two.
  const [left, top] = onLawn
    ? [x + ((place % 2) - 0.5) * apart * size, y + (place < 2 ? -0.4 : 0.6) * size]
    : [first + place * apart * size, y];
  const tall = Math.max(size, SMALLEST_PIG_PX) * (sharing.length > 1 ? 0.86 : 1);
  const label = ui.words.say("pig_at", { seat, kind, square: pigs[seat].place.square });
  const count = seat === turn && ui.table.board.counted[here];
  const drag =
    seat === turn &&
    wantedSquare(ui.table.board.question) &&
    ui.table.cue &&
    ".runner.active > .art";
  return html`<div class="runner pig-${ui.pig(seat)} ${seat === turn ? "active" : ""}" data-id="pig-${seat}" role="img" aria-label=${label}
    data-drag=${drag || nothing}
    .style=${`left:${left}px;top:${top}px;--size:${tall}px`}>${figure(ui.looks(seat), kind === "wolf" ? "worried" : "happy")}
    ${count ? html`<b class="count" data-figure>${count}</b>` : nothing}</div>`;
}

/**
 * @param {TableUi} ui
 * @param {unknown} visitor Drawn over the middle of the track.
 */
export function track(ui, visitor) {
  const [layout, question] = [layoutOf(ui.view), askedHere(ui.table)];
  /** @type {View} */
  const { pigs } = ui.view;
  // One button moves along from square to square, so that it keeps the focus.
  const isChoice = (/** @type {Square} */ { id }) =>
    question?.task === "landing" && question.help !== "shown"
      ? stepsTo(ui.table, id)
      : id === wantedSquare(question);
  const choices = (question && layout?.squares.filter(isChoice)) || [];
  return html`<div class="field track">${
    layout && [
      layout.ground,
      layout.squares.map((square) =>
        choices.includes(square) ? nothing : plainSquare(ui, square),
      ),
      choices.map((square) => squareToTap(ui, square)),
      pigs.map((_, seat) => runner(ui, layout, seat)),
      layout.squares.map((square) => countOn(ui, square)),
    ]
  }${visitor}</div>`;
}
