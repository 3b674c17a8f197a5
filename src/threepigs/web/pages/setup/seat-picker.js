/** Something that is chosen by picture for each player: a head start, or a way of counting. */

import { times } from "../../art/drawing.js";
import { portrait } from "../../art/pigs.js";
import { speak } from "../../audio/speech.js";
import { closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @import { Words } from "../../words/words.js" */

/**
 * @typedef {object} Scale
 * @property {string} code Its messages are `CODE`, `CODE.for`, and `CODE.0` upwards.
 * @property {"headStart" | "counting"} field
 * @property {number} highest
 * @property {(step: number) => unknown} picture
 * @property {unknown} unchosen What stands beside a player who has none.
 */

/**
 * @param {Scale} scale
 * @param {Words} words
 * @param {number} seat
 * @param {number} chosen
 */
export async function askStep({ code, highest, picture }, words, seat, chosen) {
  speak(`${code}.for`, { seat }, words);
  const answer = await openDialog(
    () => words.say(`${code}.for`, { seat }),
    (close) =>
      html`${closeButton(close)}<div class="gifts">${times(
        highest + 1,
        (step) => html`<button type="button" data-steps=${step} aria-pressed=${step === chosen}
        @click=${() => close(String(step))}><span class="gift">${picture(step)}</span>
        ${words.say(`${code}.${step}`)}</button>`,
      )}</div>`,
  );
  return answer ? Number(answer) : null;
}

/**
 * @param {Scale} scale
 * @param {Words} words
 * @param {(number | null)[]} steps Each seat's, or null if it has no choice.
 * @param {(scale: Scale, seat: number, step: number) => unknown} onTap
 */
export function seatPicker(scale, words, steps, onTap) {
  const { code, picture, unchosen } = scale;
  /** @type {(step: number | null, seat: number) => unknown} */
  const choice = (step, seat) => {
    if (step === null) return nothing;
    const player = words.seats[seat];
    return html`<button type="button" class="pig-${player.pig}" @click=${() => onTap(scale, seat, step)}
      aria-label="${words.say(`${code}.for`, { seat })}: ${words.say(`${code}.${step}`)}">
      ${portrait(player, step ? "cheering" : "happy")}
      <span class="gift ${step ? "" : "unopened"}">${step ? picture(step) : unchosen}</span></button>`;
  };
  return html`<fieldset class="for-each" data-scale=${code}><legend>${words.say(code)}</legend>
    <div class="gifts">${steps.map(choice)}</div></fieldset>`;
}
