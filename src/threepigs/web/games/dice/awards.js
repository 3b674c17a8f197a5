/** The six award cards, and who has each or is ahead for it. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { awardPicture } from "./art.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { Award } from "./view.js" */

/**
 * @param {TableUi} ui
 * @param {Award} award
 */
export function awardCard(ui, { award, points, seat, settled }) {
  return html`<span class="award ${settled && seat !== null ? "won" : ""}" data-id=${award}>${awardPicture(award)}
    <span class="count">${points}</span>${seat === null ? nothing : portrait(ui.looks(seat))}</span>`;
}

/** @param {TableUi} ui */
function explain(ui) {
  const { words } = ui;
  const line = (/** @type {Award} */ it) => {
    const standing = it.seat === null ? "open" : it.settled ? "won" : "ahead";
    return html`<li>${awardCard(ui, it)}<span><b>${words.say(`award.${it.award}`)}</b><br />
      ${icon("star")}${words.say(`award.${standing}`, it)}</span></li>`;
  };
  openDialog(
    () => words.say("option.awards"),
    (close) => html`${closeButton(close)}
      <ul class="award-list">${ui.view.awards.map(line)}</ul>`,
  );
}

/** @param {TableUi} ui */
export function awards(ui) {
  /** @type {Award[]} */
  const all = ui.view.awards;
  if (!all.length) return nothing;
  return html`<button type="button" class="awards" aria-label=${ui.words.say("option.awards")}
    @click=${() => explain(ui)}>${all.map((award) => awardCard(ui, award))}</button>`;
}
