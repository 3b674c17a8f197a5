/** What a robot at the table has to say: briefly, and kindly. */

import { paced } from "../controls/motion.js";
import { showReaction } from "./together/reactions.js";

/** @import { TableUi } from "./ui.js" */

/**
 * @param {TableUi} ui
 * @param {number} seat Whose house has just been finished.
 */
export function robotAdmires(ui, seat) {
  const robot = ui.position.seats.findIndex(({ bot }) => bot);
  if (robot >= 0 && !ui.looks(seat).bot) react(ui, robot, "cheer");
}

/**
 * @param {TableUi} ui
 * @param {number} seat Who has just lost something to the wolf.
 */
export function robotShrugs(ui, seat) {
  if (ui.looks(seat).bot) react(ui, seat, "oops");
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 * @param {string} reaction
 */
function react(ui, seat, reaction) {
  const { kind, you } = ui.table;
  if (kind !== "live" || !you.seats.length || !paced(1)) return;
  showReaction(ui, { seat, reaction });
  ui.narrator.chipIn(`say.robot.${reaction}`);
}
