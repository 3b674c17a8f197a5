/** A track's squares, fitted to the room that there is. */

import { picture } from "../../art/drawing.js";
import { squareArt } from "../../art/squares.js";
import { Store } from "../../base/store.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { touchable } from "../pieces.js";
import { tapSquare } from "./counting.js";
import { askedHere, idOf, stepsTo, wantedSquare } from "./counting-model.js";
import { ground } from "./ground.js";
import { layOut } from "./layout.js";

/** @import { TableUi } from "../ui.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Place, View } from "./counting-model.js" */

/** @typedef {Layout["squares"][number]} Square */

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
 * @param {Place} mover
 */
function countOn(ui, { id, x, y, size }, mover) {
  const count = ui.table.board.counted[id];
  if (!count || idOf(mover) === id) return nothing;
  return html`<b class="count" data-figure .style=${`left:${x}px;top:${y}px;--size:${size}px`}>${count}</b>`;
}

/**
 * A piece on the track. The one whose turn it is can be carried, and shows its count.
 * @param {TableUi} ui
 * @param {{seat: number, place: Place, label: string, x: number, y: number, size: number}} piece
 * @param {unknown} art
 */
export function runner(ui, { seat, place, label, x, y, size }, art) {
  const { view, board, cue } = ui.table;
  const isActive = seat === view.turn;
  const count = isActive && board.counted[idOf(place)];
  const drag = isActive && wantedSquare(board.question) && cue && ".runner.active > .art";
  return html`<div class="runner pig-${ui.pig(seat)} ${isActive ? "active" : ""}" data-id="pig-${seat}" role="img" aria-label=${label}
    data-drag=${drag || nothing} .style=${`left:${x}px;top:${y}px;--size:${size}px`}>${art}
    ${count ? html`<b class="count" data-figure>${count}</b>` : nothing}</div>`;
}

/**
 * @param {TableUi} ui
 * @param {Place} mover Where the piece is whose turn it is.
 * @param {(layout: Layout) => unknown} pieces What stands on the squares.
 * @param {unknown} visitor Drawn over the middle of the track.
 */
export function track(ui, mover, pieces, visitor) {
  const [layout, question] = [layoutOf(ui.view), askedHere(ui.table)];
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
      pieces(layout),
      layout.squares.map((square) => countOn(ui, square, mover)),
    ]
  }${visitor}</div>`;
}
