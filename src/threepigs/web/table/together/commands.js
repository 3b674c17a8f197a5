/** At a table on several devices, what takes the place of a button that has nothing to do. */

import { icon } from "../../art/icons.js";
import { attempt } from "../../controls/dialogs.js";
import { t } from "../../words/words.js";
import { modeOf } from "../model.js";
import { isShared, isUnattended, statusOf } from "../seats-model.js";
import { knock } from "./knocking.js";
import { openPlayers } from "./players.js";
import { chooseReaction } from "./reactions.js";
import { openSeatDialog, playHere } from "./seating.js";

/** @import { Command } from "../buttons.js" */
/** @import { TableUi } from "../ui.js" */

/**
 * Players can react, and watchers can see who is here.
 * @param {TableUi} ui
 * @returns {Command | null}
 */
export function socialCommand(ui) {
  if (!isShared(ui.table)) return null;
  const [id, picture, label, act] = ui.table.you.seats.length
    ? ["react", icon("smile"), t("react"), () => chooseReaction(ui)]
    : ["players", icon("eye"), t("players.title"), () => attempt(() => openPlayers(ui))];
  return { id, picture, label, act, quiet: true };
}

/**
 * A way back in for a player whose seat a bot has or whose device has forgotten it, or
 * a way on for a host who is kept waiting.
 * @param {TableUi} ui
 * @returns {Command | null}
 */
export function standInCommand(ui) {
  const { table, words } = ui;
  const { you, position } = table;
  const lent = you.here.find((seat) => position.seats[seat].lent);
  if (lent !== undefined && !you.seats.length) {
    const act = () => attempt(() => playHere(ui, lent));
    return {
      id: "back",
      seat: lent,
      picture: icon("play"),
      label: t("seat.take_back"),
      act,
      next: true,
    };
  }
  const unattended = [...position.seats.keys()].filter((seat) => isUnattended(table, seat));
  if (!you.host && !you.here.length && !table.justWatching && unattended.length) {
    const [seat] = unattended;
    const act = () => attempt(() => (unattended.length > 1 ? openPlayers(ui) : knock(ui, seat)));
    return { id: "mine", seat, picture: icon("child"), label: t("seat.mine"), act, quiet: true };
  }
  const seat = position.to_move ?? -1;
  if (!you.host || modeOf(table) !== "waiting" || seat < 0 || statusOf(table, seat) !== "away")
    return null;
  const act = () => openSeatDialog(ui, seat);
  return {
    id: "away",
    picture: icon("robot"),
    label: words.say("seat.stand_in"),
    act,
    quiet: true,
  };
}
