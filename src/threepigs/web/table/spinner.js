/** The spinner on a board: flicked by a player, and slowing to what chance decided. */

import { slices, wheel } from "../art/wheel.js";
import { animate, paced, pause } from "../controls/motion.js";
import { html } from "../vendor/lit-html.js";
import { withFields } from "./model.js";
import { touchable } from "./pieces.js";

/** @import { TableUi } from "./ui.js" */

const SPIN_MS = 1900;

/** @param {TableUi} ui */
const sharesOf = ({ view }) => view.wheel ?? view.options.spinner;

/**
 * @param {TableUi} ui
 * @param {(() => void) | null} spin None while it may not be spun.
 */
export function spinner(ui, spin) {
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
    wheel(sharesOf(ui), ui.table.spinner),
  )}</div>`;
}

/**
 * The animation of the event `spun`.
 * @param {TableUi} ui
 * @param {import("../base/protocol.js").GameEvent} event
 */
export async function spun(ui, event) {
  const slice = slices(sharesOf(ui)).find((it) => it.material === event.material);
  if (slice) {
    const to = slice.middle + (Math.random() - 0.5) * (slice.to - slice.from) * 0.6;
    const rotate = [`${ui.table.spinner}deg`, `${to + 4 * 360}deg`];
    if (paced(1)) ui.sound("spin", paced(SPIN_MS) / 1000);
    await animate(ui.find(".arrow"), { rotate }, SPIN_MS, "cubic-bezier(.15,.6,.25,1)");
    ui.change(withFields, { spinner: to });
    await pause(200);
  }
  await ui.narrator.tell("spun", event, 700);
}
