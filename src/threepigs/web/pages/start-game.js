/** Making a table, and going to it. */

import { keep, request } from "../app/api.js";
import { deviceKeyIfAny } from "../app/credentials.js";
import { attempt } from "../app/dialogs.js";
import { gameCalled } from "../app/games.js";
import { preferences } from "../app/preferences.js";
import { go } from "../app/router.js";
import { recall, remember } from "../app/storage.js";

let starting = false;

/** @param {string} game It has its piece of the tale only once on a device. */
async function opening(game) {
  const [seen, { page }] = [
    recall("openings", /** @type {string[]} */ ([])),
    gameCalled(game).cover,
  ];
  if (!page || seen.includes(game) || preferences.speed === "instant") return;
  remember("openings", [...seen, game]);
  await (await import("../tale/opening.js")).showOpening(game, page);
}

/**
 * A second tap, while the first is being answered, makes no second table.
 * @param {{game: string} & Record<string, unknown>} body What `POST /tables` takes.
 * @param {() => unknown} [onMade]
 */
export async function startGame(body, onMade) {
  if (starting) return;
  starting = true;
  await attempt(async () => {
    const making = keep(request("POST", "/tables", { body, token: deviceKeyIfAny() }));
    const [id] = await Promise.all([making, opening(body.game)]);
    await onMade?.();
    await go(`/table/${id}`, { since: 0, replace: true });
  });
  starting = false;
}
