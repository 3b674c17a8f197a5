/**
 * Carrying a piece under the finger. What is dragged has `data-drag`, a selector for its picture,
 * and hears a `lift` event. Letting go over a playable `data-drop` is a tap on that.
 */

/** @import { Point } from "./repeated-taps.js" */

/** Large enough to be seen round a fingertip. */
const SMALLEST_PX = 72;

export class Drag {
  #ghost = document.createElement("div");
  #picture;

  /** @param {HTMLElement} source */
  constructor(source) {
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
    this.end();
    if (!this.#picture) return undefined;
    return document.elementsFromPoint(x, y).find((it) => it.matches("[data-drop]"));
  }

  end() {
    this.#ghost.remove();
    this.#picture?.removeAttribute("data-lifted");
  }
}
