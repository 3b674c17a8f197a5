/** The controls for sound, music, speed and language. */

import { loadIndex } from "../audio/recordings.js";
import { sound } from "../audio/sound.js";
import { hush, kindOfVoice, speak } from "../audio/speech.js";
import { prefer, preferences, SPEEDS } from "../base/preferences.js";
import { button, closeButton, oneOf, toggle } from "../controls/buttons.js";
import { attempt, openDialog } from "../controls/dialogs.js";
import { askGrownUp } from "../controls/parental-gate.js";
import { html } from "../vendor/lit-html.js";
import { LANGUAGES, language, loadWords, t } from "../words/words.js";

/** @import { Preferences } from "../base/preferences.js" */

export function muteButton() {
  const flip = () => {
    prefer({ muted: !preferences.muted });
    hush();
    sound("tap");
  };
  return preferences.muted
    ? button("muted", t("sound.on"), flip, "round mute")
    : button("sound", t("sound.off"), flip, "round mute");
}

/** @param {(close: () => void) => unknown} [extras] A page's own entries. */
export function menuButton(extras) {
  function open() {
    speak("say.menu");
    loadIndex();
    openDialog(
      () => t("menu"),
      (close) => html`${closeButton(close)}
        ${extras?.(close)}${controls()}`,
      "menu",
    );
  }
  return button("menu", t("menu"), open, "round open-menu");
}

/**
 * These are remembered, so they are a grown-up's to change.
 * @param {Partial<Preferences>} changes
 * @param {string} said
 */
async function change(changes, said) {
  if (!(await askGrownUp())) {
    // The browser has moved the mark already.
    for (const value of [language, preferences.speed])
      Object.assign(document.querySelector(`.menu [value=${value}]`) ?? {}, { checked: true });
    return;
  }
  await attempt(async () => {
    prefer(changes);
    hush();
    if (changes.language) await loadWords();
    speak(said);
  });
}

function controls() {
  const speeds = /** @type {Preferences["speed"][]} */ (Object.keys(SPEEDS));
  const { voice, music } = preferences;
  const about = `voice.${kindOfVoice()}`;
  return html`
    ${oneOf(
      "speed",
      t("speed"),
      speeds.map((speed) => [speed, t(`speed.${speed}`)]),
      preferences.speed,
      (speed) => change({ speed }, `speed.${speed}`),
    )}
    ${oneOf(
      "language",
      t("language"),
      Object.entries(LANGUAGES).map(([tag, name]) => [tag, html`<span lang=${tag}>${name}</span>`]),
      language,
      (language) => change({ language }, "say.menu"),
    )}
    ${toggle("sound", t("voice"), t(about), voice, (voice) => change({ voice }, about))}
    ${toggle("music", t("music"), t("music.detail"), music, (music) => change({ music }, music ? "music.detail" : "say.off"))}`;
}
