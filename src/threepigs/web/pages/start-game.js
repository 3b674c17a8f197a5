/** Making a table, and going to it. */

import { preferences } from "../base/preferences.js";
import { recall, remember } from "../base/storage.js";
import { keep, request } from "../client/api.js";
import { deviceKeyIfAny } from "../client/credentials.js";
import { gameCalled } from "../client/games.js";
import { attempt } from "../controls/dialogs.js";
import { go } from "../shell/router.js";

let starting = false;

/** @param {string} game It has its piece of the tale only once on a device. */
async function opening(game) {
  const [seen, { page }] = [
    recall("openings", /** @type {string[]} */ ([])),
    gameCalled(game).cover,
  ];
  if (!page || seen.includes(game) || preferences.speed === "instant") return;
  remember("openings", [...seen, game]);
  await (await import("./tale/opening.js")).showOpening(game, page);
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
