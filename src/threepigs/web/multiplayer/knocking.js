/** Getting a seat back on a device that has lost it: the player asks, and the host agrees. */

import { atTable } from "../app/api.js";
import { keepToken } from "../app/credentials.js";
import { ask, attempt } from "../app/dialogs.js";

/** @import { TableUi } from "../table/ui.js" */

/** @type {{id: string, seat: number, token: string} | null} */
let knocked = null;
let isAsking = false;

/**
 * Whether a person's seat has no device at the table.
 * @param {TableUi} ui
 * @param {number} seat
 */
export function isUnattended(ui, seat) {
  return ["away", "lent"].includes(ui.presence.status(seat));
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 */
export async function knock(ui, seat) {
  const { id } = ui.position;
  knocked = { id, ...(await atTable("POST", id, `/seats/${seat}/knocks`)) };
  ui.narrator.remark("seat.asked");
}

/**
 * A seat has changed hands, perhaps to this device.
 * @param {TableUi} ui
 * @param {number | null} seat
 */
export function tryKnockedSeat(ui, seat) {
  if (knocked?.id !== ui.position.id || knocked.seat !== seat) return;
  keepToken(knocked.id, knocked.token);
  ui.presence.socket?.reconnect();
}

/**
 * @param {TableUi} ui
 * @param {{seat: number, holder: string}} knock
 */
export async function answerKnock(ui, { seat, holder }) {
  if (!ui.you.host || isAsking || !isUnattended(ui, seat)) return;
  isAsking = true;
  const agreed = await ask("phone", "knock", ui.words, { seat });
  isAsking = false;
  if (agreed)
    attempt(() => atTable("POST", ui.position.id, `/seats/${seat}/admissions`, { holder }));
}
