/** The few things that players can say to each other: their own pig, pulling a face. */

import { portrait } from "../../art/pigs.js";
import { openDialog } from "../../controls/dialogs.js";
import { aloft } from "../../controls/motion.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { isYours } from "../model.js";

/** @import { Effect } from "../../audio/sound.js" */
/** @import { Mood } from "../../art/pigs.js" */
/** @import { TableUi } from "../ui.js" */

/** @type {Record<string, [Mood, Effect]>} */
const REACTIONS = {
  cheer: ["starry", "cheer"],
  laugh: ["laughing", "giggle"],
  wow: ["amazed", "chime"],
  oops: ["sheepish", "no"],
  love: ["loving", "collect"],
};
const SHOWN_MS = 2600;

/** @param {TableUi} ui */
export async function chooseReaction(ui) {
  const { turn } = ui.view;
  const seat = isYours(ui.table, turn) ? turn : ui.table.you.seats[0];
  const reaction = await openDialog(
    () => t("react"),
    (close) =>
      html`<div class="row pig-${ui.pig(seat)}">${Object.entries(REACTIONS).map(
        ([
          name,
          [mood],
        ]) => html`<button type="button" aria-label=${t(`react.${name}`)} title=${t(`react.${name}`)}
          @click=${() => close(name)}>${portrait(ui.looks(seat), mood)}</button>`,
      )}</div>`,
    "reactions",
  );
  if (reaction) ui.source?.say?.({ type: "react", reaction, seat });
}

/**
 * A bubble beside the player's picture, for the same time at every speed.
 * @param {TableUi} ui
 * @param {{seat: number, reaction: string}} heard
 */
export function showReaction(ui, { seat, reaction }) {
  if (!Object.hasOwn(REACTIONS, reaction)) return;
  const [mood, effect] = REACTIONS[reaction];
  ui.sound(effect);
  ui.narrator.announce("event.reacted", { seat, reaction });
  const face = document.querySelector(`[data-face="${seat}"]`)?.getBoundingClientRect();
  if (!face) return;
  const size = Math.max(76, Math.min(innerWidth, innerHeight) * 0.16);
  const x = Math.min(face.right - size * 0.1, innerWidth - size - 4);
  const y = Math.max(4, face.top + face.height * 0.3 - size);
  aloft(
    html`<div class="bubble pig-${ui.pig(seat)}" data-reaction=${reaction}>${portrait(ui.looks(seat), mood)}</div>`,
    new DOMRect(x, y, size, size),
    () => new Promise((done) => setTimeout(done, SHOWN_MS)),
  );
}
