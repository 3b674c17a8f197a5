/** Stepping through a saved game on its own board. */

import { pathOf } from "../../base/urls.js";
import { atTable, keep, request } from "../../client/api.js";
import { deviceKeyIfAny, tokenFor } from "../../client/credentials.js";
import { latestGame } from "../../client/seats.js";
import { summaryOf } from "../../client/table-list.js";
import { button, link } from "../../controls/buttons.js";
import { attempt } from "../../controls/dialogs.js";
import { loadBoard } from "../../games/loading.js";
import { menuButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { perform } from "../../table/acting.js";
import { verdict } from "../../table/ending.js";
import { boardOf, tableLayout } from "../../table/layout.js";
import { saveRecordButton } from "../../table/record-button.js";
import { TableUi } from "../../table/ui.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { reviewLink } from "../review/link.js";

/** @import { Position, Step } from "../../base/protocol.js" */

/** Safari refuses a page that rewrites its history more than a hundred times in half a minute. */
const SETTLING_MS = 300;

/**
 * A table as it stood after some of its moves.
 * @param {Position} last
 * @param {Pick<Step, "number" | "view">} step
 * @returns {Position}
 */
export function positionAt(last, { number, view }) {
  return number === last.moves ? last : { ...last, ...view, view, moves: number, stopped: false };
}

/**
 * Lay a new table that begins with some of a game's moves. Chance or a bot may move there at once,
 * so all that follows them is animated.
 * @param {string} id
 * @param {number} moves
 */
export async function playOnFrom(id, moves) {
  const laying = request("POST", `/tables/${id}/branches`, {
    body: { moves },
    token: deviceKeyIfAny(),
  });
  await go(`/table/${await keep(laying)}`, { since: (await laying).seq });
}

/**
 * Back to the table with the same players. Only someone who had no part in it gets a copy.
 * @param {string} id
 */
async function playAgain(id) {
  const latest = await latestGame(id);
  if (!tokenFor(latest)) return playOnFrom(id, 0);
  const { over, host } = await summaryOf(latest);
  if (!over || !host) return go(`/table/${latest}`);
  await go(`/table/${(await atTable("POST", latest, "/rematch")).id}`, { since: 0 });
}

/** @type {import("../../shell/router.js").Route} */
export async function replay(id, arrival) {
  /** @type {Position} */
  const last = await atTable("GET", id);
  const ui = new TableUi("replay", last, await loadBoard(last.game));
  const at = () => ui.position.moves;
  /** Taps are answered in order, so that quick ones are neither lost nor animated at once. */
  let work = Promise.resolve();
  let queued = 0;
  let settling = 0;

  /** @type {(number: number) => Promise<Step>} */
  const step = (number) => atTable("GET", id, `/moves/${number}`);

  /** @type {number | undefined} Kept in the history, so that a reload opens at the same move. */
  const wanted = arrival.moves ?? history.state?.moves;
  const first = wanted === undefined ? null : await step(wanted);

  /** Moves such as `roll` show nothing until chance has answered them, so steps pass over them. */
  const shows = (/** @type {Step} */ { events }) => events.length > 0;

  /** @param {Step} reached */
  function jump(reached) {
    ui.show(positionAt(last, reached));
    caption();
  }

  function caption() {
    if (at() === last.moves && last.over) ui.narrator.note(verdict(last), { seats: last.winners });
    else ui.narrator.note("move", { number: at(), moves: last.moves, seat: ui.view.turn });
  }

  async function forward() {
    while (at() < last.moves) {
      const next = await step(at() + 1);
      if (queued > 1 || !shows(next)) jump(next);
      else await perform(ui, { ...next, move: null }, positionAt(last, next));
      if (shows(next)) break;
    }
    if (at() === last.moves) caption();
  }

  async function back() {
    let reached = await step(Math.max(0, at() - 1));
    while (reached.number > 0 && !shows(reached)) reached = await step(reached.number - 1);
    jump(reached);
  }

  function keepPlace() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      if (!ui.closed && pathOf() === `/shelf/${id}`) history.replaceState({ moves: at() }, "");
    }, SETTLING_MS);
  }

  /** @param {() => Promise<unknown>} act */
  function inTurn(act) {
    queued++;
    work = work
      .then(act)
      .catch((error) => attempt(() => Promise.reject(error)))
      .then(() => {
        queued--;
        keepPlace();
      });
  }

  /** @param {Event} event */
  function slide({ target }) {
    const number = /** @type {HTMLInputElement} */ (target).valueAsNumber;
    inTurn(async () => queued === 1 && jump(await step(number)));
  }

  // Nothing is left to play after a game's last move, so that offers the game again.
  const playOn = () => (ui.view.over ? playAgain(id) : playOnFrom(id, at()));

  const remote = () => html`<div class="remote">
    ${button("back", t("replay.back"), () => inTurn(back), "round")}
    <input type="range" min="0" max=${last.moves} .value=${String(at())} aria-label=${t("replay.move")} @input=${slide} />
    ${button("forward", t("replay.forward"), () => inTurn(forward), "round")}
    ${button(ui.view.over ? "again" : "play", t(ui.view.over ? "ending.rematch" : "replay.play_on"), () => attempt(playOn), "round go")}
  </div>`;

  const menu =
    () => html`<div class="entries">${link("home", t("home"), "/")}${link("shelf", t("shelf"), "/shelf")}
    ${reviewLink(last)}${saveRecordButton(id)}</div>`;

  return {
    title: () => ui.words.say("title"),
    look: () => "playing",
    draw: () =>
      tableLayout(ui, menuButton(menu), {
        board: boardOf(ui),
        commands: remote(),
        tools: link("shelf", t("shelf"), "/shelf", "round"),
      }),
    drawn: () => ui.board.drawn?.(ui),
    open() {
      history.replaceState({ moves: wanted }, "");
      if (first) jump(first);
      else caption();
    },
    close: () => ui.close(),
  };
}
