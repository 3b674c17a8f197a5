/** Who begins with something already built, chosen and shown by picture. */

import { closeButton } from "../app/buttons.js";
import { openDialog } from "../app/dialogs.js";
import { redraw } from "../app/router.js";
import { t } from "../app/words.js";
import { times } from "../art/drawing.js";
import { icon } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { html } from "../vendor/lit-html.js";

/** @import { Cover } from "../app/games.js" */
/** @import { Words } from "../app/words.js" */

/** @typedef {import("../app/protocol.js").Seat & {headStart?: number}} Player It goes with them. */

const MOST_STEPS = 4;

/**
 * The option `head_start`.
 * @param {Player[]} inOrder
 */
export function headStartsOf(inOrder) {
  return Object.fromEntries(inOrder.map(({ headStart = 0 }, seat) => [seat + 1, headStart]));
}

/**
 * @param {Cover} cover
 * @param {Words} words
 * @param {Player} player
 * @param {number} seat
 */
async function pick(cover, words, player, seat) {
  const answer = await openDialog(
    () => words.say("head_start.for", { seat }),
    (close) =>
      html`${closeButton(close)}<div class="gifts">${times(
        MOST_STEPS + 1,
        (
          steps,
        ) => html`<button type="button" data-steps=${steps} aria-pressed=${steps === (player.headStart ?? 0)}
        @click=${() => close(String(steps))}><span class="gift">${steps ? cover.headStart(steps) : icon("no")}</span>
        ${words.say(`head_start.${steps}`)}</button>`,
      )}</div>`,
  );
  if (answer) player.headStart = Number(answer);
  redraw();
}

/**
 * @param {Cover} cover
 * @param {Words} words
 * @param {Player[]} players Changed in place.
 */
export function headStartPicker(cover, words, players) {
  return html`<fieldset class="head-starts"><legend>${t("head_start")}</legend><div class="gifts">${players.map(
    (player, seat) => {
      const steps = player.headStart ?? 0;
      return html`<button type="button" class="pig-${player.pig}" @click=${() => pick(cover, words, player, seat)}
        aria-label="${words.say("head_start.for", { seat })}: ${words.say(`head_start.${steps}`)}">
        ${portrait(player.pig, steps ? "cheering" : "happy")}
        <span class="gift ${steps ? "" : "unopened"}">${steps ? cover.headStart(steps) : icon("gift")}</span></button>`;
    },
  )}</div></fieldset>`;
}
