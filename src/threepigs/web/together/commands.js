/** At a table on several devices, what takes the place of a button that has nothing to do. */

import { attempt } from "../app/dialogs.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { openPlayers } from "./players.js";
import { chooseReaction } from "./reactions.js";
import { openSeatDialog, playHere } from "./seating.js";

/** @import { Command } from "../table/buttons.js" */
/** @import { Stage } from "../table/stage.js" */

/**
 * Players can react, and watchers can see who is here.
 * @param {Stage} stage
 * @returns {Command | null}
 */
export function smallTalk(stage) {
  if (!stage.company.isShared) return null;
  const [id, picture, label, act] = stage.you.seats.length
    ? ["react", icon("smile"), t("react"), () => chooseReaction(stage)]
    : ["players", icon("eye"), t("players.title"), () => attempt(() => openPlayers(stage))];
  return { id, picture, label, act, quiet: true };
}

/**
 * A way back in for a player whose seat a bot has, or a way on for a host who is kept waiting.
 * @param {Stage} stage
 * @returns {Command | null}
 */
export function rescue(stage) {
  const { you, position, company, controls, words } = stage;
  const lent = you.here.find((seat) => position.seats[seat].lent);
  if (lent !== undefined && !you.seats.length) {
    const act = () => attempt(() => playHere(stage, lent));
    return {
      id: "back",
      seat: lent,
      picture: icon("play"),
      label: t("seat.take_back"),
      act,
      next: true,
    };
  }
  const seat = position.to_move ?? -1;
  if (!you.host || controls.busy || seat < 0 || company.standing(seat) !== "away") return null;
  const act = () => openSeatDialog(stage, seat);
  return {
    id: "away",
    picture: icon("robot"),
    label: words.say("seat.stand_in"),
    act,
    quiet: true,
  };
}
