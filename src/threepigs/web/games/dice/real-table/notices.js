/** What the board editor has to say or ask, and the foot of the window, which keeps it in view. */

import { icon } from "../../../art/icons.js";
import { portrait } from "../../../art/pigs.js";
import { button } from "../../../controls/buttons.js";
import { ignoreRepeat } from "../../../input/repeated-taps.js";
import { verdict } from "../../../table/ending.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { t } from "../../../words/words.js";
import { setHolder, ties } from "./draft-model.js";
import { isFinal, messageFor, obstacle, outcome, refresh, undo } from "./model.js";

/** @import { Words } from "../../../words/words.js" */
/** @import { Context, Part } from "./editor-view.js" */
/** @import { Failure } from "./model.js" */

/** @type {(words: Words, failure: Failure) => string} */
function explained(words, failure) {
  const { code, params } = messageFor(failure, (it) => words.has(it));
  return words.say(code, params);
}

/** @type {(words: Words, seats: number[]) => string} */
export const whoWon = (words, seats) =>
  words.say(`ending.${verdict({ game: words.game, winners: seats })}`, { seats });

/** @type {(failure: Failure, context: Context) => unknown} */
export const failureNotice = (failure, { words, change }) =>
  html`<p class="fault">${explained(words, failure)}</p>
    ${isFinal(failure) ? nothing : html`<div class="row">${button("again", t("try_again"), () => change(refresh))}</div>`}`;

/** @type {Part} */
export const unreadNotice = ({ unread }, { words }) =>
  unread
    ? html`<p class="card fault" role="alert">${words.say("editor.unread")} ${explained(words, unread)}</p>`
    : nothing;

/** @type {Part} */
export function whoWasFirst({ draft }, { words, edit }) {
  const [tie] = ties(draft);
  if (!tie) return nothing;
  const question = words.say("editor.first", tie);
  /** @param {number} seat */
  function choose(seat) {
    // The next tie takes this one's place.
    ignoreRepeat();
    edit(setHolder, tie.material, String(seat + 1));
  }
  return html`<div class="who-first" role="group" aria-label=${question}><p role="alert">${question}</p>
    <div class="row">${tie.seats.map(
      (seat) =>
        html`<button type="button" class="button pig-${seat}" @click=${() => choose(seat)}>${portrait(seat)}<span class="label">${words.name(seat)}</span></button>`,
    )}</div></div>`;
}

/** @type {Part} */
function news(model, context) {
  const [failure, game] = [obstacle(model), outcome(model)];
  if (failure) return html`<div role="alert">${failureNotice(failure, context)}</div>`;
  if (game.kind !== "over") return whoWasFirst(model, context);
  return html`<p>${icon("crown")}${whoWon(context.words, game.winners)}</p>`;
}

/** @type {Part} */
export function footer(model, context) {
  const said = news(model, context);
  return html`<div class="editor-foot">${said === nothing ? nothing : html`<div class="card">${said}</div>`}
    ${model.past.length ? button("undo", t("undo"), () => context.change(undo), "round") : nothing}</div>`;
}
