/** Which part of a village is in sight, and where the pig has strolled to. */

import { sound } from "../../audio/sound.js";
import { renderNow } from "../../base/render.js";
import { Store } from "../../base/store.js";
import { isStill } from "../../controls/motion.js";
import { survey } from "./land.js";
import { HIGH, LANES, pointOf, stretchOf, WIDE } from "./land-model.js";

/** @import { House } from "../../pigs/pigs.js" */
/** @import { Point } from "../../input/repeated-taps.js" */

/** How far beyond the edges stretches are drawn. */
const MARGIN = 200;
const BESIDE_THE_POND = { x: 130, y: 670 };

export class Camera {
  #view = new Store({ first: 0, last: -1, west: false, east: true, walker: BESIDE_THE_POND });

  get view() {
    return this.#view.now;
  }

  get #scroller() {
    return /** @type {HTMLElement} */ (document.querySelector(".scroller"));
  }

  /** The village's own units in a pixel. */
  get #scale() {
    return HIGH / this.#scroller.clientHeight;
  }

  /** The number of the stretch that is at the left. */
  get stretch() {
    const { x, y } = this.#scroller.getBoundingClientRect();
    return this.under({ x: x + WIDE / 2 / this.#scale, y }).stretch;
  }

  look = () => {
    const { scrollLeft, scrollWidth, clientWidth } = this.#scroller;
    const [left, right] = [scrollLeft, scrollLeft + clientWidth].map((it) => it * this.#scale);
    const [first, last] = [left - MARGIN, right + MARGIN].map((it) => Math.floor(it / WIDE));
    const next = {
      first,
      last,
      west: scrollLeft > 1,
      east: scrollLeft + clientWidth < scrollWidth - 1,
    };
    if (Object.entries(next).some(([name, it]) => it !== this.view[/** @type {"first"} */ (name)]))
      this.#view.set(next);
  };

  /**
   * @param {number} plot
   * @param {House[]} houses
   */
  open(plot, houses) {
    const start = WIDE * Math.max(0, survey(houses).stretches.indexOf(stretchOf(plot)));
    this.#scroller.scrollLeft = start / this.#scale;
    this.#view.set({ walker: { ...BESIDE_THE_POND, x: start + BESIDE_THE_POND.x } });
    this.find(plot, houses);
  }

  /**
   * Bring a plot into sight, if it is not.
   * @param {number} plot
   * @param {House[]} houses
   */
  find(plot, houses) {
    const scroller = this.#scroller;
    const x =
      (WIDE * survey(houses).stretches.indexOf(stretchOf(plot)) + pointOf(plot).x) / this.#scale;
    if (x < scroller.scrollLeft || x > scroller.scrollLeft + scroller.clientWidth)
      scroller.scrollLeft = x - scroller.clientWidth / 2;
    this.look();
    renderNow();
  }

  /** @param {number} step */
  canWalk(step) {
    return step < 0 ? this.view.west : this.view.east;
  }

  /** @param {number} step */
  walk(step) {
    const left = step * Math.min(0.8 * this.#scroller.clientWidth, (2 * WIDE) / this.#scale);
    this.#scroller.scrollBy({ left, behavior: isStill() ? "auto" : "smooth" });
    sound("hop", step < 0 ? 0 : 4);
  }

  /** @param {MouseEvent} event The pig trots to wherever the grass is tapped. */
  stroll = (event) => {
    if (/** @type {Element} */ (event.target).closest("button")) return;
    const { along, y } = this.under(event);
    if (y > LANES[0] - 60) this.#view.set({ walker: { x: along, y: Math.min(y + 20, HIGH - 10) } });
  };

  /** @param {Point} point In the window. */
  under(point) {
    const [scroller, scale] = [this.#scroller, this.#scale];
    const { left, top, width } = scroller.getBoundingClientRect();
    const along = (Math.max(0, Math.min(width - 1, point.x - left)) + scroller.scrollLeft) * scale;
    const stretch = scroller.querySelectorAll(".stretch")[Math.floor(along / WIDE)];
    return {
      along,
      stretch: Number(stretch?.getAttribute("data-stretch") ?? 0),
      x: along % WIDE,
      y: (point.y - top) * scale,
    };
  }
}
