/** Acting out a table's entries one at a time, at this screen's own pace. */

import { pause, setTempo, tempo } from "../controls/motion.js";
import { ignoreDrumming } from "../input/repeated-taps.js";
import { acted, isYours, withFields } from "./model.js";

/** @import { Entry, Happening, Position } from "../base/protocol.js" */
/** @import { TableUi } from "./ui.js" */

const CHANCE = -1;

/** @param {TableUi} ui It has just had an entry put in its empty inbox. */
export async function actOut(ui) {
  while (ui.table.inbox.length && !ui.closed) {
    const [entry] = ui.table.inbox;
    try {
      await act(ui, entry);
    } catch (error) {
      // A stumble in an animation must never cost the game.
      console.error(error);
      ui.show(entry.table);
    }
    if (ui.closed) return;
    ui.source?.shown(entry);
    ui.change(acted);
  }
}

/**
 * @param {TableUi} ui
 * @param {Entry} entry
 */
function act(ui, entry) {
  const { kind, seat, table: position } = entry;
  if (kind === "move" && position.seq > ui.table.skipTo) return perform(ui, entry, position);
  return kind === "seat" && seat !== null ? reseat(ui, seat, position) : ui.show(position);
}

/**
 * Arrive at a position in which a seat has changed hands.
 * @param {TableUi} ui
 * @param {number} seat
 * @param {Position} position
 */
async function reseat(ui, seat, position) {
  const [{ open, bot }, before] = [position.seats[seat], ui.looks(seat).bot];
  ui.show(position);
  ui.sound("collect");
  // Nothing on the board shows that one robot has given way to another, as one that fails does.
  if (bot && before && bot !== before) await ui.narrator.tell("bot_changed", { seat }, 2500);
  else ui.narrator.announce(`event.${open ? "seat_free" : bot ? "bot_sat" : "sat"}`, { seat });
}

/**
 * Animate one move, and arrive at the position after it.
 * @param {TableUi} ui
 * @param {Happening} happening
 * @param {Position} position
 */
export async function perform(ui, { move, seat, events }, position) {
  const { board, narrator } = ui;
  paceFor(ui);
  if (move && seat !== null && seat !== CHANCE && !isYours(ui.table, seat))
    await (board.preview?.(ui, move) ?? pause(300));
  if (ui.table.pending) ui.change(withFields, { pending: null });
  ui.cues.begin(position.seq);
  for (const event of events) {
    const animation = board.animations[event.type];
    if (ui.closed || (!animation && ["turn", "ended"].includes(event.type))) continue;
    await (animation?.(ui, event, position.view) ?? narrator.tell(event.type, event));
  }
  const isNewTurn = events.some((event) => event.type === "turn");
  if (isNewTurn) await pause(250);
  if (isNewTurn) narrator.turnPassed();
  const isHandedOver = isNewTurn && (ui.table.you.seats.length > 1 || tempo === "hurried");
  ui.show(position);
  if (position.over || isHandedOver) ignoreDrumming();
  if (!isNewTurn || position.over) return;
  const { turn } = position.view;
  if (!ui.looks(turn).bot) ui.sound("oink", ui.pig(turn));
  if (!isYours(ui.table, turn)) await narrator.tell("turn", { seat: turn }, 400);
}

/**
 * A live robot's turn goes quickly. A lesson's is there to be learned from.
 * @param {TableUi} ui
 */
export function paceFor({ table: { kind, position }, closed }) {
  const isRobot = kind === "live" && !position.over && position.seats[position.view.turn].bot;
  if (!closed && (!isRobot || tempo === "person")) setTempo(isRobot ? "robot" : "person");
}

/**
 * A tap anywhere on the table hurries the rest of a robot's turn, or of a sentence.
 * @param {TableUi} ui
 */
export function hurry(ui) {
  ui.narrator.moveOn();
  if (tempo === "robot") setTempo("hurried");
}
