/** The set-up page's switch for hints, and its choice of who gets them. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { speak } from "../../audio/speech.js";
import { redraw } from "../../base/render.js";
import { recall, remember } from "../../base/storage.js";
import { toggle } from "../../controls/buttons.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @import { Words } from "../../words/words.js" */
/** @import { Player } from "./usual-players.js" */

/**
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function hintSwitch(on, onChange) {
  return toggle("bulb", t("setup.hints"), t("setup.hints.detail"), on, onChange);
}

export class WhoGetsHints {
  #on = recall("hints", true);
  #seats;

  /** @param {Player[]} seats Changed in place. */
  constructor(seats) {
    this.#seats = seats;
  }

  /** Call when a child's own pig has sat down, since it knows whether it wants them. */
  follow() {
    const people = this.#seats.filter(({ bot }) => !bot);
    if (people.some(({ own }) => own)) this.#on = people.some(({ unaided }) => !unaided);
    if (!this.#on) for (const player of people) player.unaided = false;
  }

  /** @param {Player} player */
  isFor(player) {
    return this.#on && !(this.#choices.length && player.unaided);
  }

  /** With one person playing, the switch says it all. */
  get #choices() {
    const people = this.#seats.filter(({ bot }) => !bot);
    return this.#on && people.length > 1 ? people : [];
  }

  get #forEveryone() {
    return !this.#choices.some(({ unaided }) => unaided);
  }

  /**
   * The table's `hints` setting, which is left out to give them to all.
   * @param {Player[]} inOrder
   */
  setting(inOrder) {
    if (this.#on && this.#forEveryone) return undefined;
    return this.#choices.filter(({ unaided }) => !unaided).map((it) => inOrder.indexOf(it));
  }

  remember() {
    remember("hints", this.#on);
  }

  /**
   * A tap picks a player out from everyone. Further taps add others, or take them off again.
   * @param {Player} tapped
   */
  #pick(tapped) {
    if (this.#forEveryone) for (const player of this.#choices) player.unaided = true;
    tapped.unaided = !tapped.unaided;
    if (this.#choices.every(({ unaided }) => unaided)) this.#pickEveryone();
  }

  #pickEveryone() {
    for (const player of this.#choices) player.unaided = false;
  }

  /** @param {Words} words */
  draw(words) {
    const change = (/** @type {boolean} */ on) => {
      this.#on = on;
      speak(on ? "setup.hints.detail" : "say.off");
      redraw();
    };
    const people = this.#choices.map((player) =>
      choice(
        html`${portrait(player)}<bdi>${words.name(this.#seats.indexOf(player))}</bdi>
          ${player.unaided ? nothing : icon("bulb")}`,
        !this.#forEveryone && !player.unaided,
        () => this.#pick(player),
      ),
    );
    const everyone = choice(t("setup.hints.everyone"), this.#forEveryone, () =>
      this.#pickEveryone(),
    );
    return html`${hintSwitch(this.#on, change)}${
      people.length
        ? html`<fieldset class="one-of aided"><legend>${t("setup.hints.who")}</legend><div>${everyone}${people}</div></fieldset>`
        : nothing
    }`;
  }
}

/**
 * @param {unknown} label
 * @param {boolean} chosen
 * @param {() => void} onTap
 */
function choice(label, chosen, onTap) {
  /** @param {Event} event */
  function tapped({ target }) {
    // The browser has ticked the box, but a tap does not always change it. The drawing decides.
    /** @type {HTMLInputElement} */ (target).checked = chosen;
    onTap();
    redraw();
  }
  return html`<label><input type="checkbox" .checked=${chosen} @change=${tapped} /><span>${label}</span></label>`;
}
