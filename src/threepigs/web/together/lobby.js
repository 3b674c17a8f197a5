/** What a table shows while seats are still to be taken. */

import { button } from "../app/buttons.js";
import { attempt } from "../app/dialogs.js";
import { gameCalled } from "../app/games.js";
import { nameField, tidyName } from "../app/names.js";
import { recall, remember } from "../app/storage.js";
import { t } from "../app/words.js";
import { times } from "../art/canvas.js";
import { figure, PIG_COUNT } from "../art/pigs.js";
import { touchable } from "../table/pieces.js";
import { html, nothing } from "../vendor/lit-html.js";
import { Invitation } from "./invitation.js";
import { chairs } from "./players.js";
import { sitDown } from "./seating.js";

/** @import { Stage } from "../table/stage.js" */

const ASK_AGAIN_MS = 4000;

export class Lobby {
  #name = recall("name", "");
  #sitting = false;
  #asking = false;
  #invitation;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#invitation = new Invitation(stage.position.id);
  }

  draw() {
    const stage = this.#stage;
    const { game, settings } = stage.position;
    if (!stage.company.present) return nothing;
    const sign = html`<div class="sign"><span class="thumbnail">${gameCalled(game).cover.picture}</span>
      <h2>${stage.words.say("title")}${settings.classroom ? html`<small>${t("classroom.table", { number: settings.classroom })}</small>` : nothing}</h2></div>`;
    if (stage.company.mayJoin)
      return html`<section class="lobby newcomer"><div class="card">${sign}${this.#welcome()}</div></section>`;
    this.#keepAsking();
    return html`<section class="lobby"><div class="card gathering">${sign}${chairs(stage)}</div>
      <div class="card inviting">${this.#invitation.draw()}</div></section>`;
  }

  /** The owner may open or shut the door from another page, and a code left long enough lapses. */
  async #keepAsking() {
    if (this.#asking) return;
    this.#asking = true;
    while (this.#stage.company.gathering && !this.#stage.closed) {
      await this.#invitation.load().catch(() => {});
      await new Promise((done) => setTimeout(done, ASK_AGAIN_MS));
    }
    this.#asking = false;
  }

  #welcome() {
    const stage = this.#stage;
    const { seats } = stage.position;
    const sitterOf = (/** @type {number} */ pig) =>
      seats.findIndex((seat) => seat.pig === pig && !seat.open);
    const suggested = seats.find((seat) => seat.open)?.pig;
    const watch = () => {
      stage.company.justWatching = true;
      stage.update();
    };
    const pigs = times(PIG_COUNT, (pig) => {
      const seat = sitterOf(pig);
      const name = seat < 0 ? t(`pig.${pig}`) : stage.words.name(seat);
      return touchable(
        {
          id: `pig-${pig}`,
          label: seat < 0 ? name : t("join.taken", { name }),
          classes: `pig-${pig}`,
          legal: seat < 0,
          next: pig === suggested,
          onTap: () => (seat < 0 ? this.#sit(pig) : stage.narrator.remark("error.pig_taken")),
        },
        html`${figure(pig, seat < 0 ? "cheering" : "calm")}<bdi>${name}</bdi>`,
      );
    });
    return html`${nameField(t("join.name"), t("join.name"), this.#name, (name) => {
      this.#name = name;
    })}<div class="pigs">${pigs}</div>${button("eye", t("join.watch"), watch)}`;
  }

  /** @param {number} pig */
  async #sit(pig) {
    if (this.#sitting) return;
    this.#sitting = true;
    this.#stage.sound("tap");
    const name = tidyName(this.#name);
    remember("name", name ?? "");
    await attempt(() => sitDown(this.#stage, { pig, name: name ?? undefined }));
    this.#sitting = false;
  }
}
