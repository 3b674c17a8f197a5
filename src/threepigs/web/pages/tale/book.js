/** The picture book: a page is read aloud, and can be played with all the while. */

import { times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { wolfPortrait } from "../../art/wolf.js";
import { sound } from "../../audio/sound.js";
import { Refused } from "../../base/refused.js";
import { Store } from "../../base/store.js";
import { button, link } from "../../controls/buttons.js";
import { scene, spot } from "../../controls/puppets.js";
import { Surprises } from "../../controls/surprises.js";
import { ignoreDrumming } from "../../input/repeated-taps.js";
import { favouriteFirst, ownPigsIfAny } from "../../pigs/pigs.js";
import { menuButton, muteButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { Reader } from "./reader.js";
import { SCENES, SIZE } from "./scenes.js";
import { castOf, isPlayed, LEAVES, opened, tapped } from "./story-model.js";

/** @type {import("../../shell/router.js").Route} */
export async function book(asked) {
  const number = Number(asked || 1);
  const [picture, leaf] = [SCENES[number - 1], LEAVES[number - 1]];
  if (!picture) throw new Refused(404, { code: "no_page" });
  const pigs = await ownPigsIfAny();
  const cast = castOf(favouriteFirst(pigs));
  const words = new Words("", /** @type {any} */ (cast));
  const params = { seat: picture.star, colour: cast[picture.star].pig };
  const page = new Store(opened(picture.sounds.length));
  const [reader, surprises] = [new Reader(words, params, (it) => page.set(it)), new Surprises()];
  const task = { code: `tale.${number}.do` };

  function begin() {
    reader.stop();
    page.set(opened(picture.sounds.length));
    reader.read([...leaf.before, task], (line) => line !== task || !isPlayed(page.now));
  }

  function tap() {
    if (isPlayed(page.now)) return;
    const { taps } = page.change(tapped);
    sound(picture.sounds[taps - 1], taps - 1);
    if (isPlayed(page.now)) reader.read(leaf.after);
  }

  const turn = (/** @type {number} */ step) => () => {
    ignoreDrumming();
    sound("rustle");
    go(`/story/${number + step}`, { replace: true });
  };

  function onward() {
    const classes = `round onward ${isPlayed(page.now) && !page.now.lit ? "go legal" : ""}`;
    return number < SCENES.length
      ? button("forward", t("next"), turn(1), classes)
      : link("home", t("home"), "/", classes);
  }

  /** @param {import("./story-model.js").Line} line */
  function sentence({ code, speaker, refrain }) {
    const isLit = page.now.lit === code;
    const face =
      speaker === "wolf" ? wolfPortrait : speaker && portrait(cast[picture.star], "happy");
    return html`<p class="${isLit ? "lit" : ""} ${refrain ? "refrain" : ""}">
      ${isLit && page.now.isChildsTurn ? icon("smile") : face || nothing}<span>${words.say(code, params)}</span></p>`;
  }

  function draw() {
    const isDone = isPlayed(page.now);
    const drawing = picture.draw(page.now.taps, cast, surprises.drawings(picture.surprises));
    const spots = [
      spot("story", t(task.code), picture.spot, tap, isDone ? "spent" : "waiting"),
      surprises.spots(picture.surprises),
    ];
    return html`<main class="book">
      <h1 class="unseen" tabindex="-1">${t("tale")}: ${t("tale.page", { number, count: SCENES.length })}</h1>
      <div class="stage">${scene(SIZE, drawing, spots)}
        <div class="corners">${link("home", t("home"), "/", "round")}${muteButton()}${menuButton()}</div></div>
      <div class="leaf"><div class="verses" aria-live="polite" tabindex="0">${leaf.before.map(sentence)}
          <div class="sequel"><div ?data-waits=${isDone}><b>${sentence(task)}</b></div>
            <div ?data-waits=${!isDone}>${leaf.after.map(sentence)}</div></div></div>
        <div class="turning">${number > 1 ? button("back", t("tale.back"), turn(-1), "round") : nothing}
          ${button("again", t("tale.again"), begin, "round")}
          <span class="dots">${times(SCENES.length, (n) => html`<i class=${n < number ? "read" : ""}></i>`)}</span>
          ${onward()}</div></div></main>`;
  }

  return {
    title: () => t("tale"),
    awake: () => true,
    draw,
    drawn: () => document.querySelector(".verses .lit")?.scrollIntoView({ block: "nearest" }),
    open: begin,
    close: () => reader.stop(),
  };
}
