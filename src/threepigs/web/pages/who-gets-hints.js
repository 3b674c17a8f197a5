/** The set-up page's switch for hints, and its choice of who gets them. */

import { toggle } from "../app/buttons.js";
import { redraw } from "../app/router.js";
import { recall, remember } from "../app/storage.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Seat } from "../app/protocol.js" */
/** @import { Words } from "../app/words.js" */

/** @typedef {Seat & {unaided?: boolean}} Player The choice goes with the player, whoever starts. */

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

  /** With one person playing, the switch says it all. */
  get #choices() {
    const people = this.#seats.filter(({ bot }) => !bot);
    return this.#on && people.length > 1 ? people : [];
  }

  /**
   * The table's `hints` setting, which is left out to give them to all.
   * @param {Player[]} inOrder
   */
  setting(inOrder) {
    if (this.#on && !this.#choices.some(({ unaided }) => unaided)) return undefined;
    return this.#choices.filter(({ unaided }) => !unaided).map((it) => inOrder.indexOf(it));
  }

  remember() {
    remember("hints", this.#on);
  }

  /** @param {Words} words */
  draw(words) {
    const choices = this.#choices.map((player) => {
      const flip = () => {
        player.unaided = !player.unaided;
        redraw();
      };
      return html`<label><input type="checkbox" .checked=${!player.unaided} @change=${flip} />
        <span>${portrait(player.pig)}<bdi>${words.name(this.#seats.indexOf(player))}</bdi>${icon("bulb")}</span></label>`;
    });
    const change = (/** @type {boolean} */ on) => {
      this.#on = on;
      redraw();
    };
    return html`${hintSwitch(this.#on, change)}${
      choices.length
        ? html`<fieldset class="one-of aided"><legend class="unseen">${t("setup.hints.who")}</legend><div>${choices}</div></fieldset>`
        : nothing
    }`;
  }
}
