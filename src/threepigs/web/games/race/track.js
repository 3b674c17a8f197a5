/** The track's squares, and the pigs on them. */

import { picture } from "../../art/drawing.js";
import { figure } from "../../art/pigs.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { squareArt } from "./art.js";
import { ground } from "./ground.js";
import { layOut } from "./layout.js";
import { idOf } from "./view.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { Layout } from "./layout.js" */
/** @import { View } from "./view.js" */

/** @typedef {Layout["squares"][number]} Square */

/** However small the squares, a pig is not. */
const SMALLEST_PIG_PX = 34;
/** How far apart pigs on one square stand, in squares. There is more room on Mother Pig's lawn. */
const [HUDDLED, AT_EASE] = [0.42, 0.62];

export class Track {
  /** @type {(Layout & {ground: unknown}) | null} */
  #layout = null;
  #ui;
  #counting;
  #measure = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width || !contentRect.height) return;
    const layout = layOut(this.#ui.view, contentRect.width, contentRect.height);
    this.#layout = { ...layout, ground: ground(layout) };
    this.#ui.redraw();
  });
  /** @type {Element | null} */
  #measured = null;

  /**
   * @param {TableUi} ui
   * @param {import("./counting.js").Counting} counting
   */
  constructor(ui, counting) {
    this.#ui = ui;
    this.#counting = counting;
  }

  #watch() {
    const element = this.#ui.find(".track");
    if (element === this.#measured) return;
    this.#measure.disconnect();
    this.#measured = element;
    if (element) this.#measure.observe(element);
  }

  /** @param {Square} square */
  #square({ id, kind, x, y, size }) {
    const [ui, counting] = [this.#ui, this.#counting];
    const onTap = (/** @type {MouseEvent} */ tap) =>
      counting.task ? counting.tapSquare(tap, id) : ui.explain(tap, `square.${kind}`);
    return html`<div class="square" data-id=${id} .style=${`left:${x}px;top:${y}px;--size:${size}px`} @click=${onTap}>
      ${picture("-32 -32 64 64", squareArt(kind))}</div>`;
  }

  /**
   * A square that can be chosen. It is as large as a fingertip, however small the squares are,
   * unless its neighbours can be chosen too.
   * @param {Square} square
   */
  #choice({ id, kind, x, y, size }) {
    const { controls, words } = this.#ui;
    const counting = this.#counting;
    const [ready, count] = [controls.gate !== null, counting.stepsTo(id)];
    const isLit = counting.isShown;
    return touchable(
      {
        id,
        label: words.say(isLit ? `square.${kind}` : "square_ahead", { kind, count }),
        style: `--x:${x}px;--y:${y}px;--size:${size}px`,
        onTap: (tap) => counting.tapSquare(tap, id),
        classes: `square ${isLit ? "lit" : "quiet"}`,
        legal: ready,
        next: ready && isLit && counting.task !== "hops",
        drop: ready,
      },
      picture("-32 -32 64 64", squareArt(kind)),
    );
  }

  /**
   * It lies over the pigs. The one that is moving carries its own square's.
   * @param {Square} square
   */
  #number({ id, x, y, size }) {
    const count = this.#counting.counted.get(id);
    /** @type {View} */
    const { pigs, turn } = this.#ui.view;
    if (!count || idOf(pigs[turn].place) === id) return nothing;
    return html`<b class="count" .style=${`left:${x}px;top:${y}px;--size:${size}px`}>${count}</b>`;
  }

  /**
   * @param {Layout} layout
   * @param {number} seat
   */
  #pig({ squares, size, lawn, width }, seat) {
    const ui = this.#ui;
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
    const count = seat === turn && this.#counting.counted.get(here);
    const drag =
      seat === turn && this.#counting.wanted && ui.controls.gate && ".runner.active > .art";
    return html`<div class="runner pig-${ui.pig(seat)} ${seat === turn ? "active" : ""}" data-id="pig-${seat}" role="img" aria-label=${label}
      data-drag=${drag || nothing}
      .style=${`left:${left}px;top:${top}px;--size:${tall}px`}>${figure(ui.looks(seat), kind === "wolf" ? "worried" : "happy")}
      ${count ? html`<b class="count">${count}</b>` : nothing}</div>`;
  }

  /** @param {unknown} visitor Drawn over the middle of the track. */
  draw(visitor) {
    queueMicrotask(() => this.#watch());
    const layout = this.#layout;
    /** @type {View} */
    const { pigs } = this.#ui.view;
    const counting = this.#counting;
    // One button moves along from square to square, so that it keeps the focus.
    const isChoice = (/** @type {Square} */ { id }) =>
      counting.task === "landing" && !counting.isShown
        ? counting.stepsTo(id)
        : id === counting.wanted;
    const choices = (counting.isAsking && layout?.squares.filter(isChoice)) || [];
    return html`<div class="field track">${
      layout && [
        layout.ground,
        layout.squares.map((square) => (choices.includes(square) ? nothing : this.#square(square))),
        choices.map((square) => this.#choice(square)),
        pigs.map((_, seat) => this.#pig(layout, seat)),
        layout.squares.map((square) => this.#number(square)),
      ]
    }${visitor}</div>`;
  }
}
