/** A classroom's numbered tables. A number stays through rematches, so several games may share it. */

import { times } from "../../art/drawing.js";
import { Refused } from "../../base/refused.js";
import { Store } from "../../base/store.js";
import { asOwner, atTable, deleteTable, request } from "../../client/api.js";
import { ownersTables } from "../../client/table-list.js";
import { canFinish, hasOpenSeats } from "../../table/model.js";
import { Invitation } from "../../table/together/invitation.js";
import { serverAddress } from "../../table/together/lan.js";

/** @import { Knock, Summary } from "../../base/protocol.js" */

/** @param {Summary} table */
export const numberOf = (table) => Number(table.settings.classroom);

export class Classroom {
  #room = new Store({
    address: /** @type {string | null} */ (null),
    /** @type {Summary[]} The last changed first. */
    games: [],
    /** @type {Knock[]} */
    knocks: [],
  });
  /** @type {Map<string, Invitation>} */
  #invitations = new Map();

  get address() {
    return this.#room.now.address;
  }

  /** The game now at each table, in the tables' order. */
  get tables() {
    const numbers = [...new Set(this.#room.now.games.map(numberOf))].sort(
      (one, other) => one - other,
    );
    return numbers.map((number) => {
      const games = this.#gamesAt(number);
      return games.find((game) => !game.over) ?? games[0];
    });
  }

  get inPlay() {
    return this.tables.filter(canFinish);
  }

  async load() {
    const [games, address] = await Promise.all([ownersTables("classroom=true"), serverAddress()]);
    if (!games) throw new Refused(403, { code: "not_owner" });
    const known = address === this.address ? this.#invitations : new Map();
    const wanted = games.filter(hasOpenSeats).map(async ({ id }) => {
      const invitation = known.get(id) ?? new Invitation(id);
      if (!known.has(id)) await invitation.load();
      return /** @type {[string, Invitation]} */ ([id, invitation]);
    });
    this.#invitations = new Map(await Promise.all(wanted));
    this.#room.set({ address, games, knocks: await asOwner("GET", "/knocks") });
  }

  /** @param {Summary} table */
  invitationTo(table) {
    return this.#invitations.get(table.id);
  }

  /** @param {Summary} table */
  knockAt(table) {
    return this.#room.now.knocks.find((knock) => knock.table === table.id);
  }

  /** @param {ReturnType<typeof import("./plan-model.js").tablesOf>} plan */
  async lay({ game, count, players, seat, options, settings }) {
    const last = Math.max(0, ...this.#room.now.games.map(numberOf));
    const seats = times(players, () => seat);
    for (let classroom = last + 1; classroom <= last + count; classroom++) {
      const body = { game, options, seats, settings: { ...settings, classroom } };
      await request("POST", "/tables", { body });
    }
  }

  /** @param {Summary} table */
  rematch(table) {
    return atTable("POST", table.id, "/rematch");
  }

  /** @param {Summary[]} tables */
  async clearAway(tables) {
    for (const { id } of tables.flatMap((table) => this.#gamesAt(numberOf(table))))
      await deleteTable(id);
  }

  /** @param {number} number */
  #gamesAt(number) {
    return this.#room.now.games.filter((game) => numberOf(game) === number);
  }
}
