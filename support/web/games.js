/** The games as the pages have them: what the core offers, each with its real cover. */

import { askCore } from "./core.js";

// Covers hold pictures, and lit-html asks this much of a document as it loads. Nothing is drawn.
globalThis.document ??= { createTreeWalker() {} };

/** By name. */
export const GAMES = {};
for (const game of askCore("offered")) {
  const { cover } = await import(`../../src/threepigs/web/games/${game.name}/cover.js`);
  GAMES[game.name] = { ...game, cover };
}
