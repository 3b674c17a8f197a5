/** The spinner and the dice, filling the screen, for a box that has lost its own. */

import { icon } from "../../../art/icons.js";
import { slices, wheel } from "../../../art/wheel.js";
import { sound } from "../../../audio/sound.js";
import { redraw } from "../../../base/render.js";
import { gameCalled } from "../../../client/games.js";
import { button, link } from "../../../controls/buttons.js";
import { animate, paced } from "../../../controls/motion.js";
import { muteButton } from "../../../shell/menu.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { Words } from "../../../words/words.js";
import { diePicture } from "../art.js";
import { pathWith } from "./address.js";
import { fieldsOf } from "./draft.js";
import { SIDES } from "./sides.js";

const SPIN_MS = 2300;
const THROW_MS = 500;

/** From 0 up to 1, by the system's generator. */
const luck = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

/** @param {string} line */
function sharesIn(line) {
  const usual = gameCalled("dice").options.find(({ name }) => name === "spinner")?.default;
  const fields = fieldsOf(line);
  const pairs = Object.entries(usual).map(([it, share]) => [
    it,
    Number(fields.get(`spinner.${it}`) ?? share),
  ]);
  const isSound =
    pairs.every(([, share]) => Number(share) >= 0) && pairs.some(([, share]) => share);
  return isSound ? Object.fromEntries(pairs) : usual;
}

/**
 * @param {string} line The position that the editor had, to go back to.
 * @returns {import("../../../shell/router.js").Page}
 */
export function throwing(line) {
  const [words, shares] = [new Words("dice"), sharesIn(line)];
  /** @type {(string | null)[]} */
  let faces = SIDES.map(() => null);
  const kept = new Set();
  let [angle, rolls, said, isBusy] = [0, 0, words.say("throwing.detail"), false];

  /** @param {() => Promise<void>} act A tap while something is still moving does nothing. */
  const alone = (act) => async () => {
    if (isBusy) return;
    isBusy = true;
    await act();
    isBusy = false;
    redraw();
  };

  const spin = alone(async () => {
    const point = luck() * 360;
    const { material, from, to, middle } = slices(shares)
      .filter((it) => it.from <= point)
      .reverse()[0];
    // Drawn in from the edges, so that nobody can argue.
    const end = middle + (point - middle) * (1 - Math.min(0.5, 16 / (to - from)));
    if (paced(1)) sound("spin", paced(SPIN_MS) / 1000);
    const rotate = [`${angle}deg`, `${end + 4 * 360}deg`];
    await animate(
      document.querySelector(".arrow"),
      { rotate },
      SPIN_MS,
      "cubic-bezier(.15,.6,.25,1)",
    );
    [angle, said] = [end, words.say("throwing.spun", { material })];
  });

  /** @param {boolean} afresh */
  const roll = (afresh) =>
    alone(async () => {
      if (afresh) kept.clear();
      rolls = afresh ? 1 : rolls + 1;
      faces = SIDES.map((sides, die) =>
        kept.has(die) ? faces[die] : sides[Math.floor(luck() * sides.length)],
      );
      const thrown = [...document.querySelectorAll(".throwing .five .art.face")].filter(
        (_, die) => !kept.has(die),
      );
      for (const die of faces.keys()) if (faces[die] === "wolf") kept.add(die);
      said = words.say("throwing.rolled", { rolls, faces });
      sound("dice");
      redraw();
      const tumble = { rotate: ["-360deg", "0deg"], scale: [0.3, 1] };
      await Promise.all(thrown.map((it) => animate(it, tumble, THROW_MS)));
    });

  /** @param {number} die */
  function keepOrFree(die) {
    if (!rolls) return roll(true)();
    if (!kept.delete(die)) kept.add(die);
    sound("tap");
    redraw();
  }

  /** @type {(face: string | null, die: number) => unknown} */
  const one = (
    face,
    die,
  ) => html`<button type="button" aria-pressed=${kept.has(die)} @click=${() => keepOrFree(die)}
    aria-label=${face ? words.say(`face.${face}`) : words.say("editor.die", { die })}>${diePicture(face)}${kept.has(die) ? icon("yes") : nothing}</button>`;

  return {
    title: () => words.say("throwing"),
    awake: () => true,
    draw: () => html`<main class="throwing">
      <header>${link("back", words.say("editor"), pathWith("board", line), "round")}
        <h1 class="unseen" tabindex="-1">${words.say("throwing")}</h1><p role="status">${said}</p>${muteButton()}</header>
      <div class="spinner"><button type="button" aria-label=${words.say("spinner")} @click=${spin}>${wheel(shares, angle)}</button></div>
      <div class="tray"><div class="five">${faces.map(one)}</div>
        <div class="row">${button("dice", words.say("throwing.all"), roll(true), "go")}
          ${button("again", words.say("throwing.rest"), roll(!rolls))}</div></div></main>`,
  };
}
