/** The spinner and the dice, filling the screen. */

import { icon } from "../../../art/icons.js";
import { wheel } from "../../../art/wheel.js";
import { button, link } from "../../../controls/buttons.js";
import { muteButton } from "../../../shell/menu.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { diePicture } from "../art.js";

/**
 * @typedef {object} Context
 * @property {import("../../../words/words.js").Words} words
 * @property {Record<string, number>} shares
 * @property {string} back The editor's address.
 * @property {() => void} spin
 * @property {(afresh: boolean) => void} roll
 * @property {(die: number) => void} tapDie
 */

/**
 * @param {import("./throwing-model.js").Model} model
 * @param {Context} context
 */
export function throwingView({ faces, kept, angle, said }, context) {
  const { words, shares, back, spin, roll, tapDie } = context;
  /** @type {(face: string | null, die: number) => unknown} */
  const one = (face, die) =>
    html`<button type="button" aria-pressed=${kept[die]} @click=${() => tapDie(die)}
      aria-label=${face ? words.say(`face.${face}`) : words.say("editor.die", { die })}>${diePicture(face)}${kept[die] ? icon("yes") : nothing}</button>`;
  return html`<main class="throwing">
    <header>${link("back", words.say("editor"), back, "round")}
      <h1 class="unseen" tabindex="-1">${words.say("throwing")}</h1><p role="status">${words.say(said.code, said.params)}</p>${muteButton()}</header>
    <div class="spinner"><button type="button" aria-label=${words.say("spinner")} @click=${spin}>${wheel(shares, angle)}</button></div>
    <div class="tray"><div class="five">${faces.map(one)}</div>
      <div class="row">${button("die", words.say("throwing.all"), () => roll(true), "go")}
        ${button("again", words.say("throwing.rest"), () => roll(false))}</div></div></main>`;
}
