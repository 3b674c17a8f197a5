/** What grown-ups are told where there is no server. */

import { icon } from "../../art/icons.js";
import { Store } from "../../base/store.js";
import { button, closeButton } from "../../controls/buttons.js";
import { attempt, openDialog } from "../../controls/dialogs.js";
import { isOnHomeScreen } from "../../controls/files.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { wake } from "../../local/transport.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { saveAllGames } from "../shelf/all-games.js";
import { openLicences } from "./licences.js";
import { checkReadiness, fetchApp, readiness, updateIfIdle, watchReadiness } from "./offline.js";

/** No page can tell that it is in a private window, but none is ever promised its storage. */
const storage = new Store({ isKept: true });

async function checkStorage() {
  storage.set({ isKept: Boolean(await navigator.storage?.persisted().catch(() => false)) });
}

async function openGuide() {
  await checkStorage();
  const steps = (/** @type {string} */ device) =>
    html`<h3>${t(`install.${device}`)}</h3><ol>${[1, 2, 3].map((n) => html`<li>${t(`install.${device}.${n}`)}</li>`)}</ol>`;
  await openDialog(
    () => t("install"),
    (close) => html`${closeButton(close)}
      ${isOnHomeScreen() ? nothing : ["apple", "android"].map(steps)}
      <h3>${t("install.games")}</h3><p>${t(storage.now.isKept ? "install.kept" : "install.not_kept")}</p>
      <p>${t("install.moving")}</p>
      <div class="row">${button("save", t("all.save"), () => attempt(saveAllGames))}</div>`,
    "guide",
  );
}

export const installButton = () => button("phone", t("install"), () => attempt(openGuide));

export const smallPrint = () => html`<footer class="small-print">
  <p role="status" data-readiness=${readiness()}>${readiness() === "ready" ? icon("yes") : nothing}${t(`offline.${readiness()}`)}</p>
  ${storage.now.isKept ? nothing : html`<p>${t("offline.not_kept")}</p>`}<p>${t("needs_server")}</p>
  <button type="button" @click=${forGrownUps(() => attempt(openLicences))}>${t("licences")}</button></footer>`;

export function betweenGames() {
  checkReadiness();
  updateIfIdle();
}

/** @param {Promise<unknown>} firstPage On a first visit, nothing else is fetched until it shows. */
export async function startBehind(firstPage) {
  watchReadiness();
  checkStorage();
  if (!navigator.serviceWorker?.controller) await firstPage;
  await wake()
    .ready()
    .catch(() => {});
  await fetchApp();
}
