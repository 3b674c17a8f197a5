/** Making a table, and going to it. */

import { keep, request } from "../app/api.js";
import { attempt } from "../app/dialogs.js";
import { go } from "../app/router.js";

let starting = false;

/**
 * A second tap, while the first is being answered, makes no second table.
 * @param {object} body What `POST /tables` takes.
 * @param {() => void} [onMade]
 */
export async function startGame(body, onMade) {
  if (starting) return;
  starting = true;
  await attempt(async () => {
    const id = await keep(request("POST", "/tables", { body }));
    onMade?.();
    await go(`/table/${id}`, { since: 0, replace: true });
  });
  starting = false;
}
