/** Asking how many tables a class needs, and of which game. */

import { button, closeButton, oneOf } from "../app/buttons.js";
import { openDialog } from "../app/dialogs.js";
import { gameCalled, games, playerRange } from "../app/games.js";
import { t, Words } from "../app/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { stepper, switches } from "./house-rules.js";
import { hintSwitch } from "./who-gets-hints.js";

const MOST_AT_ONCE = 40;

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
      /** @param {Partial<typeof plan>} changes */
      const set = (changes) => {
        Object.assign(plan, changes);
        plan.players = Math.min(plan.players, playerRange(gameCalled(plan.game)).high);
        redraw();
      };
      const game = gameCalled(plan.game);
      const words = new Words(plan.game);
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
        ${stepper(t("classroom.count"), plan.count, { low: 1, high: MOST_AT_ONCE }, (count) => set({ count }))}
        ${stepper(t("classroom.players"), plan.players, playerRange(game), (players) => set({ players }))}
        ${switches(words, plan.options, game.cover.flags)}${switches(words, plan.settings, game.cover.settings)}
        ${game.coach ? hintSwitch(plan.hints, (hints) => set({ hints })) : nothing}
        ${button("yes", t("classroom.lay", { children: plan.count * plan.players }), () => close("yes"), "go main")}`;
    },
    "plan",
  );
  const settings = { ...plan.settings, hints: plan.hints ? undefined : [] };
  return answer ? { ...plan, settings } : null;
}
