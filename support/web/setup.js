/** A browser's visits to the set-up page, without the browser. */

import {
  pigChanges,
  restore,
  toRemember,
} from "../../src/threepigs/web/pages/setup/stored-model.js";
import { GAMES } from "./games.js";

/** A child's own pig, with an id that follows from its name. */
export function ownPig(name, choices) {
  const id = Buffer.from(name).toString("hex").padEnd(24, "0");
  const robots = { dice: "level1", chase: "level1" };
  return {
    id,
    name,
    colour: 0,
    hat: 0,
    hints: true,
    head_start: 0,
    counting: 0,
    robots,
    ...choices,
  };
}

/** Seats as they are stored, from people's names or from whole players. */
export function stored(...players) {
  return players.map((it, pig) => ({
    name: null,
    bot: null,
    pig,
    ...(typeof it === "string" ? { name: it } : it),
  }));
}

/** Open a game's set-up on a device with this in its storage, and these pigs. */
export function visit(game, { storage = {}, pigs = [] } = {}) {
  return restore(GAMES[game], pigs, (name, otherwise) => storage[name] ?? otherwise, true);
}

/** The device once Play has been pressed. */
export function afterPlaying(setup, { storage } = {}) {
  const changesTo = (pig) => pigChanges(setup).find(({ id }) => id === pig.id)?.changes;
  return {
    storage: JSON.parse(JSON.stringify({ ...storage, ...toRemember(setup) })),
    pigs: setup.pigs.map((pig) => ({ ...pig, ...changesTo(pig) })),
  };
}

/** Each action is a model's function followed by its details. */
export function after(model, ...actions) {
  return actions.reduce((now, [action, ...details]) => action(now, ...details), model);
}
