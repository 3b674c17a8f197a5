/** The owner's door to the local network. */

import { request } from "../app/api.js";
import { button, closeButton, toggle } from "../app/buttons.js";
import { attempt, openDialog } from "../app/dialogs.js";
import { ownerKey } from "../app/keys.js";
import { t } from "../app/words.js";
import { devices } from "../art/devices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { linkField } from "./link.js";

/** @returns {Promise<string | null>} Where other devices can reach the server. */
export async function serverAddress() {
  return (await request("GET", "/server")).address;
}

/**
 * @param {boolean} open
 * @returns {Promise<string | null>}
 */
async function setDoor(open) {
  return (await request("PUT", "/server/lan", { body: { open }, token: ownerKey() })).address;
}

/**
 * What stands in for a link while no other device could follow one.
 * @param {() => Promise<unknown>} onOpened
 */
export function shutDoor(onOpened) {
  const open = () => attempt(() => setDoor(true).then(onOpened));
  return html`<div class="shut-door">${devices}<p>${t(ownerKey() ? "door.shut" : "door.not_yours")}</p>
    ${ownerKey() ? button("wifi", t("door.open"), open, "go legal") : nothing}</div>`;
}

export async function openDoorDialog() {
  let address = await serverAddress();
  await openDialog(
    () => t("door"),
    (close, redraw) => {
      const change = (/** @type {boolean} */ open) =>
        attempt(async () => {
          address = await setDoor(open);
          redraw();
        });
      return html`${closeButton(close)}${devices}
        ${toggle("wifi", t("door.open"), t("door.detail"), address !== null, change)}
        ${address ? html`<p>${t("door.address")}</p>${linkField(address)}` : nothing}`;
    },
  );
}
