/**
 * Carrying a piece under the finger. What is dragged has `data-drag`, a selector for its picture,
 * and hears a `lift` event, and then `lower`, whose `detail` is where it was let go, if it was.
 * Letting go over a playable `data-drop` is a tap on that.
 */

/** @import { Point } from "./repeated-taps.js" */

/** Large enough to be seen round a fingertip. */
const SMALLEST_PX = 72;

export class Drag {
  #ghost = document.createElement("div");
  #picture;
  #source;

  /** @param {HTMLElement} source */
  constructor(source) {
    this.#source = source;
    this.#picture = source.dataset.drag ? document.querySelector(source.dataset.drag) : null;
    if (this.#picture) {
      const { width, height } = this.#picture.getBoundingClientRect();
      const size = Math.max(SMALLEST_PX, width, height);
      this.#ghost.className = "dragged";
      this.#ghost.style.cssText = `width:${size}px;height:${size}px`;
      this.#ghost.append(this.#picture.cloneNode(true));
      this.#picture.setAttribute("data-lifted", "");
      document.getElementById("air")?.append(this.#ghost);
    }
    source.dispatchEvent(new Event("lift"));
  }

  /** @param {Point} point */
  moveTo({ x, y }) {
    this.#ghost.style.translate = `${x}px ${y}px`;
  }

  /**
   * @param {Point} point
   * @returns {Element | undefined} What it was let go over.
   */
  dropAt({ x, y }) {
    this.end({ x, y });
    if (!this.#picture) return undefined;
    return document.elementsFromPoint(x, y).find((it) => it.matches("[data-drop]"));
  }

  /** @param {Point} [detail] */
  end(detail) {
    this.#ghost.remove();
    this.#picture?.removeAttribute("data-lifted");
    this.#source.dispatchEvent(new CustomEvent("lower", { detail }));
  }
}
