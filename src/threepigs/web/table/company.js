/** Who is at the table, and on which devices. */

/** @import { Line } from "./live.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {"open" | "bot" | "lent" | "lent.back" | "here" | "connected" | "away"} Standing */

/**
 * Whether a seat is a person's, or is open for one. A bot that stands in has only borrowed it.
 * @param {import("../app/protocol.js").Seat} seat
 */
export function isForPerson({ bot, lent }) {
  return !bot || Boolean(lent);
}

export class Company {
  /** @type {number[] | null} The seats whose device is connected, once that is known. */
  present = null;
  watchers = 0;
  /** Whether this device's visitor has turned down a seat. */
  justWatching = false;
  /** @type {Line | null} None when a game is only being looked through. */
  line = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** Whether the game is waiting for seats to be taken. */
  get gathering() {
    const { seats, over } = this.#stage.position;
    return !over && seats.some((seat) => seat.open);
  }

  /** Whether to ask this device's visitor to sit down. */
  get mayJoin() {
    const { here, host } = this.#stage.you;
    return this.present !== null && this.gathering && !here.length && !host && !this.justWatching;
  }

  /** Whether any other device has a part in the game. */
  get isShared() {
    const { position, you } = this.#stage;
    const elsewhere = position.seats.some(
      (it, seat) => isForPerson(it) && !you.here.includes(seat),
    );
    return this.present !== null && (elsewhere || this.watchers > 0);
  }

  /**
   * @param {number} seat
   * @returns {Standing}
   */
  standing(seat) {
    const { position, you } = this.#stage;
    const { open, bot, lent } = position.seats[seat];
    const present = this.present?.includes(seat) ?? true;
    if (open) return "open";
    if (lent) return present ? "lent.back" : "lent";
    if (bot) return "bot";
    if (!this.present || you.here.includes(seat)) return "here";
    return present ? "connected" : "away";
  }

  /** @param {{seats: number[], watchers: number}} presence */
  hear({ seats, watchers }) {
    const stage = this.#stage;
    const before = stage.position.seats.map((_, seat) => this.standing(seat));
    this.present = seats;
    this.watchers = watchers;
    for (const [seat, was] of before.entries()) {
      const now = this.standing(seat);
      if (now !== was && now === "away") stage.narrator.announce("event.away", { seat });
      if (now !== was && ["away", "lent"].includes(was))
        stage.narrator.announce("event.back", { seat });
    }
    if (stage.controls.actions.length || stage.controls.gate) stage.redraw();
    else stage.update();
  }
}
