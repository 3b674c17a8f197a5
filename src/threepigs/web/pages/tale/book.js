/** The picture book: a page is read aloud, and then waits to be played with. */

import { times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { sound } from "../../audio/sound.js";
import { introduce } from "../../audio/speech.js";
import { Refused } from "../../base/refused.js";
import { Store } from "../../base/store.js";
import { button, link } from "../../controls/buttons.js";
import { menuButton, muteButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { SCENES, scenePicture } from "./scenes.js";

/** @type {import("../../shell/router.js").Route} */
export function book(asked) {
  const number = Number(asked || 1);
  const scene = SCENES[number - 1];
  if (!scene) throw new Refused(404, { code: "no_page" });
  const code = `tale.${number}`;
  const page = new Store({ taps: 0 });
  const isDone = () => page.now.taps === scene.sounds.length;
  const ending = [`${code}.wolf`, `${code}.done`].filter((it) => new Words().has(it));
  const lines = () => (isDone() ? ending : [code, `${code}.do`]);

  /** Once it is done, another tap sets the page up again. */
  function tap() {
    const { taps } = page.set({ taps: isDone() ? 0 : page.now.taps + 1 });
    sound(scene.sounds[taps - 1] ?? "tap", taps - 1);
    if (isDone() || !taps) introduce(isDone() ? ending : [`${code}.do`]);
  }

  const turn = (/** @type {number} */ step) => () => {
    sound("rustle");
    go(`/story/${number + step}`, { replace: true });
  };

  function onward() {
    const classes = `round onward ${isDone() ? "go legal" : ""}`;
    return number < SCENES.length
      ? button("forward", t("next"), turn(1), classes)
      : link("home", t("home"), "/", classes);
  }

  function draw() {
    const [x, y, size] = scene.spot;
    const spot = `left:${x / 4}%;top:${y / 3}%;width:${size / 4}%`;
    const [first, second] = lines().map((it) => t(it));
    return html`<main class="book">
      <h1 class="unseen" tabindex="-1">${t("tale")}: ${t("tale.page", { number, count: SCENES.length })}</h1>
      <div class="stage"><div class="scene">${scenePicture(scene, page.now.taps)}
          <button type="button" class="spot ${isDone() ? "" : "waiting"}" .style=${spot} aria-label=${t(`${code}.do`)} @click=${tap}>
            ${isDone() ? nothing : icon("hand")}</button></div>
        <div class="corners">${link("home", t("home"), "/", "round")}${muteButton()}${menuButton()}</div></div>
      <div class="leaf"><p aria-live="polite">${first} <b>${second}</b></p>
        <div class="turning">${number > 1 ? button("back", t("tale.back"), turn(-1), "round") : nothing}
          ${button("again", t("tale.again"), () => introduce(lines()), "round")}
          <span class="dots">${times(SCENES.length, (n) => html`<i class=${n < number ? "read" : ""}></i>`)}</span>
          ${onward()}</div></div></main>`;
  }

  return {
    title: () => t("tale"),
    says: lines,
    awake: () => true,
    draw,
  };
}
