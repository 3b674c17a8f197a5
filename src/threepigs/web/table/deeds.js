/** What a child does with their own hands, though it is decided already: blowing, or slotting in. */

import { icon } from "../art/icons.js";
import { wolf } from "../art/wolf.js";
import { setTempo, tempo } from "../controls/motion.js";
import { touchable } from "./pieces.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { Command } from "./buttons.js" */
/** @import { TableUi } from "./ui.js" */

/**
 * Wait for the seat's child to do it. A seat whose counting level is 0 has all done for it.
 * @param {TableUi} ui
 * @param {number} seat
 * @param {string} code The prompt, which is also the name of the deed.
 * @param {Params} [params]
 */
export async function deed(ui, seat, code, params = {}) {
  const { bot, counting } = ui.looks(seat);
  if (!bot && counting && ui.table.kind === "live") await ui.cues.wait(seat, code, params);
}

/**
 * In a robot's turn, the first child who likes to blows for the wolf.
 * @param {TableUi} ui
 * @param {number} seat
 */
export async function blowForTheWolf(ui, seat) {
  const helper = ui.position.seats.findIndex(({ bot, counting }) => !bot && counting);
  const before = tempo;
  await deed(ui, ui.looks(seat).bot && helper >= 0 ? helper : seat, "puff");
  if (before === "robot") setTempo(before);
}

/**
 * The wolf, who can be tapped while he is holding his breath for that.
 * @param {TableUi} ui
 * @param {import("../art/wolf.js").Pose} pose
 */
export function blower(ui, pose) {
  if (ui.table.cue?.code !== "puff") return wolf(pose);
  const [label, onTap] = [ui.words.say("puff"), () => ui.cues.answer()];
  return touchable(
    { id: "blower", label, classes: "blower", legal: true, next: true, onTap },
    wolf(pose),
  );
}

/**
 * The main button does the deed too, and beside it is a way out.
 * @param {TableUi} ui
 * @param {string} id Also its message.
 * @param {unknown} picture
 * @returns {Command[]}
 */
export function deedCommands(ui, id, picture) {
  const { words, cues } = ui;
  return [
    { id, picture, label: words.say(id), act: () => cues.answer() },
    {
      id: "skip",
      picture: icon("onward"),
      label: words.say("skip"),
      act: () => cues.skip(),
      quiet: true,
    },
  ];
}
