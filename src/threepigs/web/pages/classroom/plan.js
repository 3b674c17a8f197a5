/** Asking how many tables a class needs, and of which game. */

import { Store } from "../../base/store.js";
import { gameCalled, games, playerRange } from "../../client/games.js";
import { button, closeButton, oneOf } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { inRange, showFault, stepper } from "../../controls/stepper.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { COUNTING, choices, switches } from "../setup/house-rules.js";
import { hintSwitch } from "../setup/who-gets-hints.js";
import { firstPlan, flip, tablesOf } from "./plan-model.js";

const TABLES = { low: 1, high: 40 };

export async function planTables() {
  const store = new Store(firstPlan(games[0]));
  /** @type {(name: string, value: boolean | string) => unknown} */
  const onFlip = (name, on) => store.change(flip, name, on);

  /** @param {(answer?: string) => void} close */
  function draw(close) {
    const { game, count, players } = store.now;
    const tables = tablesOf(store.now);
    const words = new Words(game.name);
    const lay =
      inRange(count, TABLES) && inRange(players, playerRange(game))
        ? t("classroom.lay", { children: tables.count * tables.players })
        : t("classroom.add");
    return html`${closeButton(close)}${oneOf(
      "game",
      t("classroom.game"),
      games.map(({ name, cover }) => [name, html`${cover.picture}${new Words(name).say("title")}`]),
      game.name,
      (name) => store.set({ game: gameCalled(name), switches: {} }),
    )}
      ${stepper("tables", t("classroom.count"), count, TABLES, (count) => store.set({ count }))}
      ${stepper("players", t("classroom.players"), players, playerRange(game), (players) => store.set({ players }))}
      ${choices(game, tables.options, onFlip)}${switches(words, game.cover.flags, tables.options, onFlip)}
      ${game.cover.counting ? switches(words, COUNTING, { count_yourself: Boolean(tables.seat.counting) }, onFlip) : nothing}
      ${tables.hints === null ? nothing : hintSwitch(tables.hints, (hints) => store.set({ hints }))}
      ${button("yes", lay, (tap) => showFault(tap) || close("yes"), "go main")}`;
  }

  return (await openDialog(() => t("classroom.add"), draw, "plan")) ? tablesOf(store.now) : null;
}
