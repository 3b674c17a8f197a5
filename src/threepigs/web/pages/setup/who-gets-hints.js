/** The set-up page's switch for hints, and its choice of who gets them. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { speak } from "../../audio/speech.js";
import { toggle } from "../../controls/buttons.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/**
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function hintSwitch(on, onChange) {
  return toggle("bulb", t("setup.hints"), t("setup.hints.detail"), on, (to) => {
    onChange(to);
    speak(to ? "setup.hints.detail" : "say.off");
  });
}

/**
 * With one person playing, the switch says it all.
 * @param {NonNullable<import("./model.js").Table["hints"]>} hints
 * @param {import("../../words/words.js").Words} words
 * @param {import("./page.js").Actions} actions
 */
export function whoGetsHints({ people, aided, isForAll }, words, actions) {
  const everyone = choice(t("setup.hints.everyone"), isForAll, () => actions.switchHints(true));
  const each = people.map((seat) =>
    choice(
      html`${portrait(words.seats[seat])}<bdi>${words.name(seat)}</bdi>
        ${aided.includes(seat) ? icon("bulb") : nothing}`,
      !isForAll && aided.includes(seat),
      () => actions.pickForHints(seat),
    ),
  );
  return html`${hintSwitch(aided.length > 0, actions.switchHints)}${
    aided.length && people.length > 1
      ? html`<fieldset class="one-of aided"><legend>${t("setup.hints.who")}</legend><div>${everyone}${each}</div></fieldset>`
      : nothing
  }`;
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
  }
  return html`<label><input type="checkbox" .checked=${chosen} @change=${tapped} /><span>${label}</span></label>`;
}
