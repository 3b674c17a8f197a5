/** What a table shows while seats are still to be taken. */

import { times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { figure, PIG_COUNT } from "../../art/pigs.js";
import { tidyName } from "../../base/names.js";
import { recall, remember } from "../../base/storage.js";
import { Store } from "../../base/store.js";
import { gameCalled } from "../../client/games.js";
import { button, closeButton } from "../../controls/buttons.js";
import { attempt, openDialog } from "../../controls/dialogs.js";
import { nameField } from "../../controls/name-field.js";
import { pigButton } from "../../pigs/pig-row.js";
import { nameOf, ownPigsIfAny } from "../../pigs/pigs.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { hasOpenSeats, withFields } from "../model.js";
import { touchable } from "../pieces.js";
import { isUnattended, mayJoin } from "../seats-model.js";
import { Invitation } from "./invitation.js";
import { knock } from "./knocking.js";
import { seatRow } from "./players.js";
import { sitDown } from "./seating.js";

/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { TableUi } from "../ui.js" */

const ASK_AGAIN_MS = 4000;

export class Lobby {
  #visitor = new Store({ name: recall("name", ""), pigs: /** @type {OwnPig[]} */ ([]) });
  #sitting = false;
  #asking = false;
  #invitation;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#invitation = new Invitation(ui.position.id);
    if (hasOpenSeats(ui.position))
      ownPigsIfAny().then((pigs) => {
        this.#visitor.set({ pigs });
      });
  }

  /** This device's pigs that have yet to sit down. */
  get #own() {
    const { seats } = this.#ui.position;
    return this.#visitor.now.pigs.filter(({ id }) => seats.every(({ own }) => own !== id));
  }

  draw() {
    const ui = this.#ui;
    const { game, settings } = ui.position;
    if (!ui.table.present) return nothing;
    const sign = html`<div class="sign"><span class="thumbnail">${gameCalled(game).cover.picture}</span>
      <h2>${ui.words.say("title")}${settings.classroom ? html`<small>${t("classroom.table", { number: settings.classroom })}</small>` : nothing}</h2></div>`;
    if (mayJoin(ui.table))
      return html`<section class="lobby newcomer"><div class="card">${sign}${this.#welcome()}</div></section>`;
    this.#keepAsking();
    return html`<section class="lobby"><div class="card lobby-seats">${sign}${seatRow(ui)}</div>
      <div class="card inviting">${this.#invitation.draw()}</div></section>`;
  }

  /** The owner may open or shut the door from another page, and a code left long enough lapses. */
  async #keepAsking() {
    if (this.#asking) return;
    this.#asking = true;
    while (hasOpenSeats(this.#ui.position) && !this.#ui.closed) {
      await this.#invitation.load().catch(() => {});
      await new Promise((done) => setTimeout(done, ASK_AGAIN_MS));
    }
    this.#asking = false;
  }

  #welcome() {
    const ui = this.#ui;
    const { seats, invited_pigs: invited } = ui.position;
    const sitterOf = (/** @type {number} */ pig) =>
      seats.findIndex((seat) => seat.pig === pig && !seat.open);
    const watch = () => ui.change(withFields, { justWatching: true });
    const all = times(PIG_COUNT, (pig) => pig);
    const free = invited ?? all.filter((pig) => sitterOf(pig) < 0);
    // This device's own pigs take the free places: each its own colour, or else a borrowed one.
    /** @type {Map<number, OwnPig>} */
    const own = new Map();
    for (const pig of invited ? [] : this.#own) {
      const place = [pig.colour, ...free].find((it) => free.includes(it) && !own.has(it));
      if (place !== undefined) own.set(place, pig);
    }
    // The hand points only if there is no doubt which pig is meant.
    const isInDoubt = invited || seats.some((_, seat) => isUnattended(ui.table, seat));
    const suggested = [...own.keys()][0] ?? seats.find((seat) => seat.open)?.pig;
    const pigs = all.map((pig) => {
      if (free.includes(pig)) return this.#free(pig, own.get(pig), pig === suggested && !isInDoubt);
      return sitterOf(pig) < 0 ? nothing : this.#taken(sitterOf(pig));
    });
    return html`${nameField(t("join.name"), t("join.name"), this.#visitor.now.name, (name) => {
      this.#visitor.set({ name });
    })}<div class="pigs">${pigs}</div>${button("eye", t("join.watch"), watch)}`;
  }

  /**
   * @param {number} pig
   * @param {OwnPig | undefined} mine
   * @param {boolean} next
   */
  #free(pig, mine, next) {
    const { seats, options, invited_pigs: invited } = this.#ui.position;
    const name = mine?.name ?? t(`pig.${pig}`);
    const isAhead = invited && options.head_start?.[seats.findIndex((it) => it.pig === pig) + 1];
    return touchable(
      {
        id: `pig-${pig}`,
        label: isAhead ? `${name}, ${t("head_start")}` : name,
        classes: `pig-${pig}`,
        legal: true,
        next,
        onTap: () => (invited && this.#own.length ? this.#askWho(pig) : this.#sit(pig, mine)),
      },
      html`${figure({ pig, hat: mine?.hat }, "cheering")}<bdi>${name}</bdi>
        ${isAhead ? html`<small>${t("head_start")}</small><span class="present">${icon("gift")}</span>` : nothing}`,
    );
  }

  /** @param {number} seat If its device is away, this may be that same player. */
  #taken(seat) {
    const ui = this.#ui;
    const [sitter, name] = [ui.position.seats[seat], ui.words.name(seat)];
    const [id, classes] = [`pig-${sitter.pig}`, `pig-${sitter.pig}`];
    if (isUnattended(ui.table, seat))
      return html`<button type="button" class="${classes} away" data-id=${id} @click=${() => attempt(() => knock(ui, seat))}>
        ${figure(sitter, "asleep")}<bdi>${name}</bdi> <small>${t("seat.mine")}</small></button>`;
    const onTap = () => ui.narrator.remark("error.pig_taken");
    return touchable(
      { id, classes, label: t("join.taken", { name }), onTap },
      html`${figure(sitter, "calm")}<bdi>${name}</bdi>`,
    );
  }

  /** @param {number} pig The seat's, which an own pig borrows. */
  async #askWho(pig) {
    const answer = await openDialog(
      () => t("seat.who.open"),
      (close) => html`${closeButton(close)}
        ${this.#own.map((it) => pigButton(it, nameOf(it), () => close(it.id)))}
        ${pigButton({ colour: pig, hat: pig }, tidyName(this.#visitor.now.name) ?? t(`pig.${pig}`), () => close("plain"))}`,
      "choices",
    );
    if (answer)
      await this.#sit(
        pig,
        this.#own.find(({ id }) => id === answer),
      );
  }

  /**
   * @param {number} pig
   * @param {OwnPig} [mine]
   */
  async #sit(pig, mine) {
    if (this.#sitting) return;
    this.#sitting = true;
    this.#ui.sound("tap");
    const name = tidyName(this.#visitor.now.name);
    remember("name", name ?? "");
    // A pig with no age and no counting of its own takes what the host chose for the seat.
    const counting = mine?.age ? mine.counting : mine?.counting || undefined;
    const child = mine && { own: mine.id, hat: mine.hat, counting };
    await attempt(() =>
      sitDown(this.#ui, { pig, name: mine?.name ?? name ?? undefined, ...child }),
    );
    this.#sitting = false;
  }
}
