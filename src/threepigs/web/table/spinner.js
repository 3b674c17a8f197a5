/** The spinner on a board: flicked by a player, and slowing to what chance decided. */

import { slices, wheel } from "../art/wheel.js";
import { animate, paced, pause } from "../controls/motion.js";
import { html } from "../vendor/lit-html.js";
import { touchable } from "./pieces.js";

/** @import { TableUi } from "./ui.js" */

const SPIN_MS = 2300;

export class Spinner {
  #angle = 0;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @param {(() => void) | null} spin None while it may not be spun. */
  draw(spin) {
    const ui = this.#ui;
    return html`<div class="spinner">${touchable(
      {
        id: "spinner",
        drag: spin ? "" : undefined,
        onLift: () => spin?.(),
        label: ui.words.say("spinner"),
        legal: spin !== null,
        next: spin !== null,
        onTap: (tap) => (spin ? spin() : ui.refuse(tap)),
      },
      wheel(ui.view.options.spinner, this.#angle),
    )}</div>`;
  }

  /** @param {string} material */
  async stopOn(material) {
    const ui = this.#ui;
    const slice = slices(ui.view.options.spinner).find((each) => each.material === material);
    if (!slice) return;
    const from = this.#angle;
    const to = slice.middle + (Math.random() - 0.5) * (slice.to - slice.from) * 0.6;
    const rotate = [`${from}deg`, `${to + 4 * 360}deg`];
    ui.redraw();
    if (paced(1)) ui.sound("spin", paced(SPIN_MS) / 1000);
    await animate(ui.find(".arrow"), { rotate }, SPIN_MS, "cubic-bezier(.15,.6,.25,1)");
    this.#angle = to;
    ui.redraw();
    await pause(200);
  }
}
