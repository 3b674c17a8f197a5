/** What a table shows while seats are still to be taken. */

import { button } from "../app/buttons.js";
import { attempt } from "../app/dialogs.js";
import { gameCalled } from "../app/games.js";
import { nameField, tidyName } from "../app/names.js";
import { recall, remember } from "../app/storage.js";
import { t } from "../app/words.js";
import { times } from "../art/drawing.js";
import { figure, PIG_COUNT } from "../art/pigs.js";
import { ownPigsIfAny } from "../own/pigs.js";
import { touchable } from "../table/pieces.js";
import { html, nothing } from "../vendor/lit-html.js";
import { Invitation } from "./invitation.js";
import { seatRow } from "./players.js";
import { sitDown } from "./seating.js";

/** @import { OwnPig } from "../own/pigs.js" */
/** @import { TableUi } from "../table/ui.js" */

const ASK_AGAIN_MS = 4000;

export class Lobby {
  #name = recall("name", "");
  /** @type {OwnPig[]} */
  #own = [];
  #sitting = false;
  #asking = false;
  #invitation;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#invitation = new Invitation(ui.position.id);
    if (ui.presence.hasOpenSeats)
      ownPigsIfAny().then((pigs) => {
        this.#own = pigs.filter(({ id }) => ui.position.seats.every(({ own }) => own !== id));
        ui.redraw();
      });
  }

  draw() {
    const ui = this.#ui;
    const { game, settings } = ui.position;
    if (!ui.presence.present) return nothing;
    const sign = html`<div class="sign"><span class="thumbnail">${gameCalled(game).cover.picture}</span>
      <h2>${ui.words.say("title")}${settings.classroom ? html`<small>${t("classroom.table", { number: settings.classroom })}</small>` : nothing}</h2></div>`;
    if (ui.presence.mayJoin)
      return html`<section class="lobby newcomer"><div class="card">${sign}${this.#welcome()}</div></section>`;
    this.#keepAsking();
    return html`<section class="lobby"><div class="card lobby-seats">${sign}${seatRow(ui)}</div>
      <div class="card inviting">${this.#invitation.draw()}</div></section>`;
  }

  /** The owner may open or shut the door from another page, and a code left long enough lapses. */
  async #keepAsking() {
    if (this.#asking) return;
    this.#asking = true;
    while (this.#ui.presence.hasOpenSeats && !this.#ui.closed) {
      await this.#invitation.load().catch(() => {});
      await new Promise((done) => setTimeout(done, ASK_AGAIN_MS));
    }
    this.#asking = false;
  }

  #welcome() {
    const ui = this.#ui;
    const { seats } = ui.position;
    const sitterOf = (/** @type {number} */ pig) =>
      seats.findIndex((seat) => seat.pig === pig && !seat.open);
    const suggested = seats.find((seat) => seat.open)?.pig;
    const watch = () => {
      ui.presence.justWatching = true;
      ui.update();
    };
    const free = times(PIG_COUNT, (pig) => pig).filter((pig) => sitterOf(pig) < 0);
    // This device's own pigs take the free places: each its own colour, or else a borrowed one.
    /** @type {Map<number, OwnPig>} */
    const own = new Map();
    for (const pig of this.#own) {
      const place = [pig.colour, ...free].find((it) => free.includes(it) && !own.has(it));
      if (place !== undefined) own.set(place, pig);
    }
    const pigs = times(PIG_COUNT, (pig) => {
      const [seat, mine] = [sitterOf(pig), own.get(pig)];
      const name = seat < 0 ? (mine?.name ?? t(`pig.${pig}`)) : ui.words.name(seat);
      return touchable(
        {
          id: `pig-${pig}`,
          label: seat < 0 ? name : t("join.taken", { name }),
          classes: `pig-${pig}`,
          legal: seat < 0,
          next: pig === ([...own.keys()][0] ?? suggested),
          onTap: () => (seat < 0 ? this.#sit(pig, mine) : ui.narrator.remark("error.pig_taken")),
        },
        html`${figure(seats[seat] ?? { pig, hat: mine?.hat }, seat < 0 ? "cheering" : "calm")}<bdi>${name}</bdi>`,
      );
    });
    return html`${nameField(t("join.name"), t("join.name"), this.#name, (name) => {
      this.#name = name;
    })}<div class="pigs">${pigs}</div>${button("eye", t("join.watch"), watch)}`;
  }

  /**
   * @param {number} pig
   * @param {OwnPig} [mine]
   */
  async #sit(pig, mine) {
    if (this.#sitting) return;
    this.#sitting = true;
    this.#ui.sound("tap");
    const name = tidyName(this.#name);
    remember("name", name ?? "");
    const child = mine && { own: mine.id, hat: mine.hat, counting: mine.counting || undefined };
    await attempt(() =>
      sitDown(this.#ui, { pig, name: mine?.name ?? name ?? undefined, ...child }),
    );
    this.#sitting = false;
  }
}
