/** The owner's page for a class or a club: lay tables, print their cards, watch and end them. */

import { icon } from "../../art/icons.js";
import { emptySeat, portrait } from "../../art/pigs.js";
import { Store } from "../../base/store.js";
import { finishTable } from "../../client/api.js";
import { gameCalled } from "../../client/games.js";
import { button, link } from "../../controls/buttons.js";
import { ask, attempt } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { frame } from "../../shell/frame.js";
import { verdict } from "../../table/ending.js";
import { canFinish, hasOpenSeats } from "../../table/model.js";
import { answerKnock, knockQuestion } from "../../table/together/knocking.js";
import { lanPrompt } from "../../table/together/lan.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { explain, t, Words } from "../../words/words.js";
import { planTables } from "./plan.js";
import { Classroom, numberOf } from "./tables.js";

/** @import { IconName } from "../../art/icons.js" */
/** @import { Summary } from "../../base/protocol.js" */

const REFRESH_MS = 3000;

/** @param {Summary} table */
function players(table) {
  const { seats, scores, winners } = table;
  const words = new Words(table.game, seats);
  return html`<ol class="players">${seats.map(({ pig, open }, seat) =>
    open
      ? html`<li>${emptySeat}<small>${t("status.open")}</small></li>`
      : html`<li class="pig-${pig}">${portrait(seats[seat], winners.includes(seat) ? "cheering" : "happy")}<bdi>${words.name(seat)}</bdi>
          ${hasOpenSeats(table) ? nothing : html`<span class="score">${icon(winners.includes(seat) ? "crown" : "star")}${scores[seat]}</span>`}</li>`,
  )}</ol>`;
}

/** @param {Summary} table */
function news(table) {
  const words = new Words(table.game, table.seats);
  if (table.over) return words.say(`ending.${verdict(table)}`, { seats: table.winners });
  if (hasOpenSeats(table)) return t("prompt.open_seats");
  return words.say("prompt.waiting", { seat: table.to_move });
}

/** @type {import("../../shell/router.js").Route} */
export async function classroom() {
  const room = new Classroom();
  await room.load();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  /** Why what is shown may be out of date. */
  const trouble = new Store({ failure: /** @type {unknown} */ (null) });

  async function refresh() {
    trouble.set({ failure: await room.load().catch((error) => error) });
  }
  /** @param {() => Promise<unknown>} work */
  const change = (work) => attempt(() => work().finally(refresh));
  /** @type {(picture: IconName, question: string, work: () => Promise<unknown>) => () => unknown} */
  const asking = (picture, question, work) => async () =>
    (await ask(picture, question)) && change(work);
  /** @param {Summary[]} tables */
  const finish = (tables) => Promise.all(tables.map(({ id }) => finishTable(id)));

  async function add() {
    const plan = await planTables();
    if (plan) await change(() => room.lay(plan));
  }

  /** @param {Summary} table */
  function knockAt(table) {
    const [knock, words] = [room.knockAt(table), new Words(table.game, table.seats)];
    if (!knock) return nothing;
    return html`<section class="card narrow knock" role="alert">
      <h2>${t("classroom.table", { number: numberOf(table) })} · ${words.say("ask.knock", knock)}</h2>
      ${knockQuestion(knock, words, (isYes) => change(() => answerKnock(knock, isYes)))}</section>`;
  }

  /** @param {Summary} table */
  function card(table) {
    const number = numberOf(table);
    const invitation = room.address && room.invitationTo(table);
    const end = asking("moon", "finish", () => finish([table]));
    const again = () => change(() => room.rematch(table));
    const clear = forGrownUps(asking("bin", "clear", () => room.clearAway([table])));
    return html`<li class="card ${invitation ? "printed" : ""}">
      <div class="sign"><span class="thumbnail">${gameCalled(table.game).cover.picture}</span>
        <h2>${t("classroom.table", { number })}<small>${new Words(table.game).say("title")}</small></h2></div>
      ${invitation ? html`<div class="invitation">${invitation.card()}</div>` : nothing}
      ${players(table)}
      <footer><p>${news(table)}</p>${link("eye", t("classroom.watch", { number }), `/table/${table.id}`, "round")}
        ${table.over ? button("again", t("classroom.again", { number }), again, "round go") : nothing}
        ${canFinish(table) ? button("moon", t("classroom.finish", { number }), end, "round") : nothing}
        ${button("bin", t("classroom.clear", { number }), clear, "round")}</footer></li>`;
  }

  function draw() {
    const [{ tables, inPlay, address }, { failure }] = [room, trouble.now];
    const endAll = asking("moon", "finish_all", () => finish(room.inPlay));
    const clearAll = forGrownUps(asking("bin", "clear_all", () => room.clearAway(room.tables)));
    const printable = address && tables.some(hasOpenSeats);
    const asked = tables.find((table) => room.knockAt(table));
    return html`${asked ? knockAt(asked) : nothing}
      ${address ? nothing : html`<div class="card narrow">${lanPrompt(refresh)}</div>`}
      ${tables.length ? nothing : html`<p class="card narrow">${t("classroom.about")}</p>`}
      <div class="row">${button("plus", t("classroom.add"), add, tables.length ? "" : "main")}
        ${printable ? button("print", t("classroom.print"), () => print()) : nothing}
        ${inPlay.length ? button("moon", t("classroom.finish_all"), endAll) : nothing}
        ${tables.length ? button("bin", t("classroom.clear_all"), clearAll) : nothing}</div>
      <ul class="desks">${tables.map(card)}</ul>
      <p class="offline" role="status">${failure ? explain(failure) : ""}</p>`;
  }

  return {
    title: () => t("classroom"),
    draw: () => frame("classroom", t("classroom"), draw()),
    open() {
      timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    },
    close: () => clearInterval(timer),
  };
}
