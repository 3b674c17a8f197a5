/** A few seconds of the tale, before the first game of each kind. */

import { sound } from "../../audio/sound.js";
import { hush, speak } from "../../audio/speech.js";
import { Store } from "../../base/store.js";
import { loadStyles } from "../../base/styles.js";
import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { pause } from "../../controls/motion.js";
import { scene } from "../../controls/puppets.js";
import { favouriteFirst, ownPigsIfAny } from "../../pigs/pigs.js";
import { html } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { SCENES, SIZE } from "./scenes.js";
import { castOf } from "./story-model.js";

const PLAYING_MS = 3200;

/**
 * It plays by itself, and any tap ends it.
 * @param {string} game
 * @param {number} page
 */
export async function showOpening(game, page) {
  const [pigs] = await Promise.all([
    ownPigsIfAny().then(favouriteFirst),
    loadStyles("pages/tale/tale.css"),
  ]);
  const [picture, words] = [SCENES[page - 1], new Words(game)];
  const [shown, ended] = [new Store({ taps: 0 }), new AbortController()];
  const closed = openDialog(
    () => words.say("title"),
    (
      close,
    ) => html`<div class="stage" @click=${() => close()}>${scene(SIZE, picture.draw(shown.now.taps, castOf(pigs)))}</div>
        <div class="leaf"><p>${words.say("opening")}</p>${button("forward", t("skip"), () => close(), "round go")}</div>`,
    "opening",
    ended.signal,
  );

  async function act() {
    for (const [taps, effect] of picture.sounds.entries()) {
      await pause(PLAYING_MS / picture.sounds.length);
      if (ended.signal.aborted) return;
      sound(effect, taps);
      shown.set({ taps: taps + 1 });
    }
    await pause(1400);
  }

  Promise.all([act(), speak("opening", {}, words)]).then(() => ended.abort());
  await closed;
  ended.abort();
  hush();
}
