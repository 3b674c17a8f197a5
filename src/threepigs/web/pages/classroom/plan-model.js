/** What has been chosen for a class's tables, and the tables that follow from it. */

import { hasHints } from "../../client/games.js";

/** @import { Params } from "../../base/protocol.js" */
/** @import { Game } from "../../client/games.js" */
/** @import { Typed } from "../../controls/stepper.js" */

/** @typedef {{game: Game, count: Typed, players: Typed, switches: Params, hints: boolean}} Plan */

/** @type {(game: Game) => Plan} */
export const firstPlan = (game) => ({ game, count: 6, players: 4, switches: {}, hints: true });

/** @type {(plan: Plan, name: string, on: boolean | string) => Plan} */
export const flip = (plan, name, on) => ({ ...plan, switches: { ...plan.switches, [name]: on } });

/**
 * What the dialog shows, and what is laid. `hints` is null if the game would have none to give.
 * @param {Plan} plan
 */
export function tablesOf({ game, count, players, switches, hints: wanted }) {
  const offered = game.options.filter(
    ({ name, type }) => type === "choice" || game.cover.flags[name],
  );
  const options = {
    ...game.cover.lengths?.byPlayers[Number(players)]?.usual[0],
    ...Object.fromEntries(offered.map((it) => [it.name, switches[it.name] ?? it.default])),
  };
  const hints = hasHints(game, { ...options, players }) ? wanted : null;
  return {
    game: game.name,
    count: Number(count),
    players: Number(players),
    seat: { open: true, counting: switches.count_yourself === false ? undefined : 1 },
    options,
    settings: hints === false ? { hints: [] } : {},
    hints,
  };
}
