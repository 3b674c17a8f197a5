/** Who is at the table, and on which devices. */

/** @import { TableSocket } from "./socket.js" */
/** @import { TableUi } from "./ui.js" */

/** @typedef {"open" | "bot" | "lent" | "lent.back" | "here" | "connected" | "away"} SeatStatus */

/**
 * Whether a seat is a person's, or is open for one. A bot that stands in has only borrowed it.
 * @param {import("../app/protocol.js").Seat} seat
 */
export function isForPerson({ bot, lent }) {
  return !bot || Boolean(lent);
}

export class Presence {
  /** @type {number[] | null} The seats whose device is connected, once that is known. */
  present = null;
  watchers = 0;
  /** @type {number[]} Those of them that have only the owner's browser, and not their own. */
  minded = [];
  /** Whether this device's visitor has turned down a seat. */
  justWatching = false;
  /** @type {TableSocket | null} None when a game is only being looked through. */
  socket = null;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** Whether the game is waiting for seats to be taken. */
  get hasOpenSeats() {
    const { seats, over } = this.#ui.position;
    return !over && seats.some((seat) => seat.open);
  }

  /** Whether to ask this device's visitor to sit down. */
  get mayJoin() {
    const { here, host } = this.#ui.you;
    return (
      this.present !== null && this.hasOpenSeats && !here.length && !host && !this.justWatching
    );
  }

  /** Whether any other device has a part in the game. */
  get isShared() {
    const { position, you } = this.#ui;
    const elsewhere = position.seats.some(
      (it, seat) => isForPerson(it) && !you.here.includes(seat),
    );
    return this.present !== null && (elsewhere || this.watchers > 0);
  }

  /**
   * @param {number} seat
   * @returns {SeatStatus}
   */
  status(seat) {
    const { position, you } = this.#ui;
    const { open, bot, lent } = position.seats[seat];
    const present = this.present?.includes(seat) ?? true;
    if (open) return "open";
    if (lent) return present ? "lent.back" : "lent";
    if (bot) return "bot";
    if (!this.present || you.here.includes(seat)) return "here";
    return present ? "connected" : "away";
  }

  /** @param {{seats: number[], watchers: number, minded?: number[]}} presence */
  hear({ seats, watchers, minded = [] }) {
    const ui = this.#ui;
    const before = ui.position.seats.map((_, seat) => this.status(seat));
    this.present = seats;
    this.watchers = watchers;
    this.minded = minded;
    for (const [seat, was] of before.entries()) {
      const now = this.status(seat);
      if (now !== was && now === "away") ui.narrator.announce("event.away", { seat });
      if (now !== was && ["away", "lent"].includes(was))
        ui.narrator.announce("event.back", { seat });
    }
    if (ui.controls.actions.length || ui.controls.gate) ui.redraw();
    else ui.update();
  }
}
