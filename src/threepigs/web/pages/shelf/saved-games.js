/** A list of saved games, each with its players and a way to delete it. */

import { icon } from "../../art/icons.js";
import { emptySeat, portrait } from "../../art/pigs.js";
import { Store } from "../../base/store.js";
import { addressOf } from "../../base/urls.js";
import { deleteTable } from "../../client/api.js";
import { gameCalled } from "../../client/games.js";
import { listTables, unlist } from "../../client/table-list.js";
import { button } from "../../controls/buttons.js";
import { ask, attempt } from "../../controls/dialogs.js";
import { askGrownUp } from "../../controls/parental-gate.js";
import { verdict } from "../../table/ending.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { language, t, Words } from "../../words/words.js";
import { reviewLink } from "../review/link.js";

/** @import { Summary } from "../../base/protocol.js" */

/**
 * @param {boolean} over
 * @param {number} batch How many to show at a time.
 */
export async function savedGames(over, batch) {
  // One more than is shown tells whether there are more.
  const load = async (/** @type {number} */ limit) => ({
    limit,
    tables: await listTables(over, limit + 1),
  });
  const list = new Store(await load(batch));
  const reload = async (more = 0) => list.set(await load(list.now.limit + more));

  /** @param {Summary} table Only its host can delete it for everyone. */
  async function remove({ id, host = true }) {
    if ((await askGrownUp()) && (await ask("bin", host ? "delete" : "unlist")))
      attempt(async () => {
        await (host ? deleteTable : unlist)(id);
        await reload();
      });
  }

  const more = () => attempt(() => reload(batch));

  return {
    isEmpty: () => list.now.tables.length === 0,
    reload: () => reload(),
    draw: ({ tables, limit } = list.now) =>
      html`<ul class="saved">${tables.slice(0, limit).map(
        (table) =>
          html`<li class="card">${entry(table)}<span class="tools">${reviewLink(table, "round")}
              ${button("bin", t(table.host === false ? "unlist" : "delete"), () => remove(table), "round")}</span></li>`,
      )}</ul>${tables.length > limit ? html`<div class="row">${button("plus", t("more"), more)}</div>` : nothing}`,
  };
}

/** @param {Summary} table */
function entry({ id, game, seats, over, winners, updated }) {
  const words = new Words(game, seats);
  const region = navigator.languages.find((tag) => tag.split("-")[0] === language);
  const when = new Date(updated).toLocaleString(region ?? language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const who = over
    ? words.say(`ending.${verdict({ game, winners })}`, { seats: winners })
    : words.list(seats.map(({ open }, seat) => (open ? "?" : words.name(seat))));
  return html`<a href=${addressOf(`/${over ? "shelf" : "table"}/${id}`)}>
    <span class="thumbnail">${gameCalled(game).cover.picture}</span>
    <span class="about"><span class="faces">${seats.map(
      (pig, seat) =>
        html`<span>${pig.open ? emptySeat : winners.includes(seat) ? [portrait(pig, "cheering"), icon("crown")] : portrait(pig)}</span>`,
    )}</span><b>${who}</b><small>${words.say("title")}<br />${when}</small></span></a>`;
}
