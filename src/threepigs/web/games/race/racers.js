/** Where each pig stands, when several share a square. */

import { figure } from "../../art/pigs.js";
import { idOf } from "../../table/track/counting-model.js";
import { runner } from "../../table/track/track.js";

/** @import { Layout } from "../../table/track/layout.js" */
/** @import { TableUi } from "../../table/ui.js" */
/** @import { View } from "./view.js" */

/** However small the squares, a pig is not. */
const SMALLEST_PIG_PX = 34;
/** How far apart pigs on one square stand, in squares. There is more room on Mother Pig's lawn. */
const [HUDDLED, AT_EASE] = [0.42, 0.62];

/**
 * @param {TableUi} ui
 * @param {Layout} layout
 * @param {number} seat
 */
export function racer(ui, { squares, size, lawn, width }, seat) {
  /** @type {View} */
  const { pigs } = ui.view;
  const here = idOf(pigs[seat].place);
  const square = squares.find(({ id }) => id === here) ?? squares[0];
  const { kind } = square;
  const sharing = [...pigs.keys()].filter((other) => idOf(pigs[other].place) === here);
  const [{ x, y }, apart] = kind === "mother" && lawn ? [lawn, AT_EASE] : [square, HUDDLED];
  const spread = (sharing.length - 1) * apart * size;
  const onLawn = kind === "mother" && lawn?.sideways;
  const first = Math.max(size / 2, Math.min(width - size / 2 - spread, x - spread / 2));
  const place = sharing.indexOf(seat);
  // Beside the house there is no width for a row, so they stand in two.
  const [left, top] = onLawn
    ? [x + ((place % 2) - 0.5) * apart * size, y + (place < 2 ? -0.4 : 0.6) * size]
    : [first + place * apart * size, y];
  const tall = Math.max(size, SMALLEST_PIG_PX) * (sharing.length > 1 ? 0.86 : 1);
  const label = ui.words.say("pig_at", { seat, kind, square: pigs[seat].place.square });
  const piece = { seat, place: pigs[seat].place, label, x: left, y: top, size: tall };
  return runner(ui, piece, figure(ui.looks(seat), kind === "wolf" ? "worried" : "happy"));
}
