/** Everyone at the table, and how each is connected. */

import { icon } from "../../art/icons.js";
import { emptySeat, figure } from "../../art/pigs.js";
import { Store } from "../../base/store.js";
import { hasServer } from "../../base/urls.js";
import { button, closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { forGrownUps, isGrownUpHere } from "../../controls/parental-gate.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { hasOpenSeats } from "../model.js";
import { badge } from "../pieces.js";
import { statusOf } from "../seats-model.js";
import { Invitation } from "./invitation.js";
import { changesTo, mayGoToRobot, openSeatDialog } from "./seating.js";

/** @import { TableUi } from "../ui.js" */

/**
 * The seats in a row. Those that this device may change are buttons.
 * @param {TableUi} ui
 */
export function seatRow(ui) {
  const { table, position, words } = ui;
  return html`<ol class="seat-row">${position.seats.map(({ pig, open, bot }, seat) => {
    const status = statusOf(table, seat);
    const content = html`<span class="face" data-face=${seat}>
        ${open ? emptySeat : figure(ui.looks(seat), status === "away" ? "asleep" : "happy")}${badge(status, bot)}</span>
      <span class="who">${open ? nothing : html`<bdi>${words.name(seat)}</bdi>`}
        <small>${t(`status.${status}`)}</small></span>`;
    return html`<li class=${open ? "open" : `pig-${pig}`}>${
      changesTo(ui, seat).length || mayGoToRobot(ui, seat)
        ? html`<button type="button" class="seat-card" @click=${() => openSeatDialog(ui, seat)}>${content}</button>`
        : html`<div class="seat-card">${content}</div>`
    }</li>`;
  })}</ol>`;
}

/** @param {TableUi} ui */
export async function openPlayers(ui) {
  const invitation = hasServer ? new Invitation(ui.position.id) : null;
  await invitation?.load();
  const shown = new Store({ isInviting: isGrownUpHere() });
  const invite = forGrownUps(() => shown.set({ isInviting: true }));
  await openDialog(
    () => t("players.title"),
    (close) => html`${closeButton(close)}${seatRow(ui)}
      ${ui.table.watchers ? html`<p class="watchers">${icon("eye")}${t("watchers", { count: ui.table.watchers })}</p>` : nothing}
      ${invitation && (shown.now.isInviting ? invitation.draw(hasOpenSeats(ui.position)) : html`<div class="row">${button("phone", t("setup.add_guest"), invite, "invite")}</div>`)}`,
    "players-dialog",
  );
}
