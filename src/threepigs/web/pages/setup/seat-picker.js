/** Something that is chosen by picture for each player: a head start, or a way of counting. */

import { times } from "../../art/drawing.js";
import { portrait } from "../../art/pigs.js";
import { speak } from "../../audio/speech.js";
import { redraw } from "../../base/render.js";
import { closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { html } from "../../vendor/lit-html.js";

/** @import { Words } from "../../words/words.js" */
/** @import { Player } from "./usual-players.js" */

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
 * @param {Player} player
 * @param {number} seat
 */
async function pick({ code, field, highest, picture }, words, player, seat) {
  speak(`${code}.for`, { seat }, words);
  const answer = await openDialog(
    () => words.say(`${code}.for`, { seat }),
    (close) =>
      html`${closeButton(close)}<div class="gifts">${times(
        highest + 1,
        (
          step,
        ) => html`<button type="button" data-steps=${step} aria-pressed=${step === (player[field] ?? 0)}
        @click=${() => close(String(step))}><span class="gift">${picture(step)}</span>
        ${words.say(`${code}.${step}`)}</button>`,
      )}</div>`,
  );
  if (!answer) return;
  player[field] = Number(answer);
  speak(`${code}.${answer}`, {}, words);
  redraw();
}

/**
 * @param {Scale} scale
 * @param {Words} words
 * @param {Player[]} players Changed in place.
 * @param {(player: Player) => boolean} [isOffered]
 */
export function seatPicker(scale, words, players, isOffered = () => true) {
  const { code, field, picture, unchosen } = scale;
  /** @type {(player: Player, seat: number) => unknown} */
  const choice = (player, seat) => {
    const step = player[field] ?? 0;
    return html`<button type="button" class="pig-${player.pig}" @click=${() => pick(scale, words, player, seat)}
      aria-label="${words.say(`${code}.for`, { seat })}: ${words.say(`${code}.${step}`)}">
      ${portrait(player, step ? "cheering" : "happy")}
      <span class="gift ${step ? "" : "unopened"}">${step ? picture(step) : unchosen}</span></button>`;
  };
  return html`<fieldset class="for-each" data-scale=${code}><legend>${words.say(code)}</legend>
    <div class="gifts">${players.map((player, seat) => (isOffered(player) ? choice(player, seat) : ""))}</div></fieldset>`;
}
