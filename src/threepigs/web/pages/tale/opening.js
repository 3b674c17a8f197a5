/** A few seconds of the tale, before the first game of each kind. */

import { sound } from "../../audio/sound.js";
import { hush, speak } from "../../audio/speech.js";
import { loadStyles } from "../../base/styles.js";
import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { pause } from "../../controls/motion.js";
import { html } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { SCENES, scenePicture } from "./scenes.js";

const PLAYING_MS = 3200;

/**
 * It plays by itself, and any tap ends it.
 * @param {string} game
 * @param {number} page
 */
export async function showOpening(game, page) {
  await loadStyles("pages/tale/tale.css");
  const [scene, words] = [SCENES[page - 1], new Words(game)];
  let [taps, isOpen, dialog] = [0, true, { close() {}, redraw() {} }];
  const closed = openDialog(
    () => words.say("title"),
    (close, redraw) => {
      dialog = { close, redraw };
      return html`<div class="stage" @click=${() => close()}><div class="scene">${scenePicture(scene, taps)}</div></div>
        <div class="leaf"><p>${words.say("opening")}</p>${button("forward", t("skip"), () => close(), "round go")}</div>`;
    },
    "opening",
  );

  async function act() {
    for (const effect of scene.sounds) {
      await pause(PLAYING_MS / scene.sounds.length);
      if (!isOpen) return;
      sound(effect, taps++);
      dialog.redraw();
    }
    await pause(1400);
  }

  Promise.all([act(), speak("opening", {}, words)]).then(() => isOpen && dialog.close());
  await closed;
  isOpen = false;
  hush();
}
