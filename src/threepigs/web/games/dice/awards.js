/** The six award cards, and who has each or is ahead for it. */

import { closeButton } from "../../app/buttons.js";
import { openDialog } from "../../app/dialogs.js";
import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { awardPicture } from "./art.js";

/** @import { Stage } from "../../table/stage.js" */
/** @import { Award } from "./view.js" */

/**
 * @param {Stage} stage
 * @param {Award} award
 */
export function awardCard(stage, { award, points, seat, settled }) {
  return html`<span class="award ${settled && seat !== null ? "won" : ""}" data-id=${award}>${awardPicture(award)}
    <span class="count">${points}</span>${seat === null ? nothing : portrait(stage.pig(seat))}</span>`;
}

/** @param {Stage} stage */
function explain(stage) {
  const { words } = stage;
  const line = (/** @type {Award} */ it) => {
    const standing = it.seat === null ? "open" : it.settled ? "won" : "ahead";
    return html`<li>${awardCard(stage, it)}<span><b>${words.say(`award.${it.award}`)}</b><br />
      ${icon("star")}${words.say(`award.${standing}`, it)}</span></li>`;
  };
  openDialog(
    () => words.say("option.awards"),
    (close) => html`${closeButton(close)}
      <ul class="award-list">${stage.view.awards.map(line)}</ul>`,
  );
}

/** @param {Stage} stage */
export function awards(stage) {
  /** @type {Award[]} */
  const all = stage.view.awards;
  if (!all.length) return nothing;
  return html`<button type="button" class="awards" aria-label=${stage.words.say("option.awards")}
    @click=${() => explain(stage)}>${all.map((award) => awardCard(stage, award))}</button>`;
}
