/** Asking how many tables a class needs, and of which game. */

import { gameCalled, games, playerRange } from "../../client/games.js";
import { button, closeButton, oneOf } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { inRange, showFault, stepper } from "../../controls/stepper.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { switches } from "../setup/house-rules.js";
import { hintSwitch } from "../setup/who-gets-hints.js";

const TABLES = { low: 1, high: 40 };

export async function planTables() {
  const plan = {
    game: games[0].name,
    count: 6,
    players: 4,
    options: {},
    settings: {},
    hints: true,
  };
  const answer = await openDialog(
    () => t("classroom.add"),
    (close, redraw) => {
      /** @param {import("../../base/protocol.js").Params} changes */
      const set = (changes) => {
        Object.assign(plan, changes);
        redraw();
      };
      const game = gameCalled(plan.game);
      const words = new Words(plan.game);
      const lay =
        inRange(plan.count, TABLES) && inRange(plan.players, playerRange(game))
          ? t("classroom.lay", { children: plan.count * plan.players })
          : t("classroom.add");
      return html`${closeButton(close)}${oneOf(
        "game",
        t("classroom.game"),
        games.map(({ name, cover }) => [
          name,
          html`${cover.picture}${new Words(name).say("title")}`,
        ]),
        plan.game,
        (name) => set({ game: name, options: {}, settings: {} }),
      )}
        ${stepper("tables", t("classroom.count"), plan.count, TABLES, (count) => set({ count }))}
        ${stepper("players", t("classroom.players"), plan.players, playerRange(game), (players) => set({ players }))}
        ${switches(words, plan.options, game.cover.flags)}${switches(words, plan.settings, game.cover.settings)}
        ${game.coach ? hintSwitch(plan.hints, (hints) => set({ hints })) : nothing}
        ${button("yes", lay, (tap) => showFault(tap) || close("yes"), "go main")}`;
    },
    "plan",
  );
  const settings = { ...plan.settings, hints: plan.hints ? undefined : [] };
  return answer ? { ...plan, settings } : null;
}
