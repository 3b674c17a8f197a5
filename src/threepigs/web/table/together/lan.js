/** Letting the local network's devices in, which only the owner can do. */

import { devices } from "../../art/devices.js";
import { Store } from "../../base/store.js";
import { request } from "../../client/api.js";
import { ownerKey } from "../../client/credentials.js";
import { button, closeButton, toggle } from "../../controls/buttons.js";
import { linkField } from "../../controls/copy-link.js";
import { attempt, openDialog } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @returns {Promise<string | null>} Where other devices can reach the server. */
export async function serverAddress() {
  return (await request("GET", "/server")).address;
}

/**
 * @param {boolean} open
 * @returns {Promise<string | null>}
 */
async function setLan(open) {
  return (await request("PUT", "/server/lan", { body: { open }, token: ownerKey() })).address;
}

/**
 * What stands in for a link while no other device could follow one.
 * @param {() => Promise<unknown>} onOpened
 */
export function lanPrompt(onOpened) {
  const open = forGrownUps(() => attempt(() => setLan(true).then(onOpened)));
  return html`<div class="lan-prompt">${devices}<p>${t(ownerKey() ? "lan.shut" : "lan.not_yours")}</p>
    ${ownerKey() ? button("wifi", t("lan.open"), open, "go legal") : nothing}</div>`;
}

export async function openLanDialog() {
  const server = new Store({ address: await serverAddress() });
  const change = (/** @type {boolean} */ open) =>
    attempt(async () => server.set({ address: await setLan(open) }));
  await openDialog(
    () => t("lan"),
    (close) => {
      const { address } = server.now;
      return html`${closeButton(close)}${devices}
        ${toggle("wifi", t("lan.open"), t("lan.detail"), address !== null, change)}
        ${address ? html`<p>${t("lan.address")}</p>${linkField(address)}` : nothing}`;
    },
  );
}
