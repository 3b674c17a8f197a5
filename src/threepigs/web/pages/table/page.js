/** A game being played. */

import { icon } from "../../art/icons.js";
import { renderNow } from "../../base/render.js";
import { hasServer, setPath } from "../../base/urls.js";
import { atTable, codeInAddress, finishTable } from "../../client/api.js";
import { finishSittingDown, latestGame, takeSeat } from "../../client/seats.js";
import { button, link } from "../../controls/buttons.js";
import { ask, attempt } from "../../controls/dialogs.js";
import { paced } from "../../controls/motion.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { loadBoard } from "../../games/loading.js";
import { errorPage } from "../../shell/error.js";
import { menuButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { commandButton } from "../../table/buttons.js";
import { Ending } from "../../table/ending.js";
import { keepFocus } from "../../table/keyboard.js";
import { tableLayout } from "../../table/layout.js";
import { LiveGame } from "../../table/live.js";
import { canFinish, hasOpenSeats, modeOf, skip } from "../../table/model.js";
import { placeHand } from "../../table/pointing-hand.js";
import { saveRecordButton } from "../../table/record-button.js";
import { savedSeq } from "../../table/tab-storage.js";
import { socialCommand } from "../../table/together/commands.js";
import { Lobby } from "../../table/together/lobby.js";
import { openPlayers } from "../../table/together/players.js";
import { TableUi } from "../../table/ui.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { reviewLink } from "../review/link.js";
import { rulesInForce } from "../rules/in-force.js";
import { openRules } from "../rules/page.js";
import { NewHouses } from "./new-houses.js";
import { nextOpponentButton } from "./next-opponent.js";

/** @import { Parts } from "../../table/layout.js" */

/** @type {import("../../shell/router.js").Route} */
export async function table(asked, arrival) {
  const code = codeInAddress("claim");
  const sitting = code ? takeSeat(asked, "/claims", { code }) : finishSittingDown(asked);
  const unclaimed = await sitting.catch((error) => error);
  // A link or a printed card leads to whatever is being played at its table now.
  const latest = await latestGame(asked);
  const id = arrival.isLookingBack ? asked : latest;
  if (id !== asked) setPath(`/table/${id}`);
  const since = (id === asked ? arrival.since : undefined) ?? savedSeq(id);
  const position = await atTable("GET", id);
  const board = await loadBoard(position.game);
  const ui = new TableUi("live", position, board, (ui) => new LiveGame(ui, followRematch));
  const live = /** @type {LiveGame} */ (ui.source);
  const lobby = new Lobby(ui);
  const village = new NewHouses();
  /** @type {Ending | undefined} */
  let ending;
  /** @type {Promise<void> | undefined} */
  let ended;
  let leaving = false;

  async function end() {
    await Promise.all([ending?.play(), village.find(ui.position)]);
    village.send();
    afterword();
  }

  /** A rematch need not wait for this. */
  async function afterword() {
    if (paced(1)) await ending?.praise();
    if (village.areAny) ui.narrator.say("say.village.grown", {});
  }

  /** @param {string} next */
  async function followRematch(next) {
    // One that was called before this page opened has not stopped anyone looking back.
    if (id !== latest) return;
    renderNow();
    await ended;
    moveOn(next);
  }

  function mayLeave() {
    const { here, host } = ui.table.you;
    // A watcher has nothing to lose, and no game will be waiting on the first page.
    const playing = (host || here.length > 0) && !ui.position.over && !ui.table.failure;
    return playing ? ask("home", "leave") : undefined;
  }

  async function leave() {
    if (await (mayLeave() ?? true)) go("/");
  }

  async function finish() {
    if (!(await ask("moon", "finish"))) return;
    attempt(async () => {
      await finishTable(id);
      // The game may have ended by itself, with the telling of it still going on.
      const seq = ui.table.latest ?? 0;
      ui.change(skip, seq);
      ui.cues.waive(seq);
    });
  }

  /** @param {string} next */
  async function moveOn(next) {
    if (leaving || ui.closed) return;
    leaving = true;
    await go(`/table/${next}`, { since: 0, replace: true });
  }

  async function rematch(query = "") {
    const next = ui.table.you.host && (await atTable("POST", id, `/rematch${query}`));
    await moveOn(next ? next.id : ui.position.rematch);
  }

  /** @param {() => void} close */
  function menu(close) {
    const then = (/** @type {() => unknown} */ act) => () => {
      close();
      act();
    };
    return html`<div class="entries">
      ${button("home", t("home"), then(leave))}
      ${button(
        "book",
        t("rules"),
        then(() => attempt(() => openRules(ui.position))),
      )}
      ${button(
        "phone",
        t("players.title"),
        then(() => attempt(() => openPlayers(ui))),
        "open-players",
      )}
      ${ui.table.you.host && canFinish(ui.position) ? button("moon", t("finish"), then(forGrownUps(finish))) : nothing}
      ${saveRecordButton(id)}</div>${rulesInForce(ui.position)}`;
  }

  /** @returns {Parts} */
  function afterwards() {
    const again = button("again", t("ending.rematch"), () => attempt(rematch), "go main");
    const react = ui.table.you.seats.length > 0 && socialCommand(ui);
    const review = reviewLink(ui.position, "round");
    // A phone has room for three round buttons, and the review leads on to the board.
    const look =
      react && review !== nothing
        ? nothing
        : link("eye", t("ending.look_back"), `/shelf/${id}`, "round");
    ending ??= new Ending(ui);
    return {
      board: ending.draw(),
      tools: [
        link("home", t("home"), "/", "round"),
        (ending.applauded && nextOpponentButton(ui, rematch)) || look,
        (ending.applauded && village.link()) || review,
        react ? commandButton(ui, react, "round") : nothing,
      ],
      commands: ending.applauded ? whatNext(again) : nothing,
    };
  }

  /** @param {unknown} again */
  function whatNext(again) {
    const { host, seats } = ui.table.you;
    if (host || ui.position.rematch) return again;
    return seats.length
      ? html`<p class="host-starts">${icon("again")}${t("ending.host_starts")}</p>`
      : nothing;
  }

  /** @returns {Parts | undefined} What is shown in place of the board, if anything is. */
  function instead() {
    // While Python wakes there is the board to look at, unless the story starts from an earlier one.
    const isEarly = !hasServer && isPlaying() && (since ?? position.seq) === position.seq;
    if (ui.table.latest === null) return isEarly ? undefined : { board: nothing };
    if (ui.position.over) return afterwards();
    return hasOpenSeats(ui.position) ? { board: lobby.draw(), look: "waiting-room" } : undefined;
  }

  const isPlaying = () => !(ui.position.over || hasOpenSeats(ui.position) || ui.table.failure);

  return {
    title: () => ui.words.say("title"),
    look: () => (isPlaying() ? "playing" : ""),
    awake: isPlaying,
    draw() {
      const { failure, outage } = ui.table;
      if (modeOf(ui.table) === "gone") return errorPage(failure).draw();
      const offline = html`<p class="offline" role="status">${outage ? t(outage) : ""}</p>`;
      return html`${tableLayout(ui, menuButton(menu), instead())}${offline}`;
    },
    drawn() {
      placeHand(ui.narrator.isPointing);
      board.drawn?.(ui);
      keepFocus();
      if (ending) ended ??= end();
    },
    open() {
      live.start(since);
      if (unclaimed) attempt(() => Promise.reject(unclaimed));
    },
    close() {
      ui.close();
      live.stop();
    },
    mayLeave,
  };
}
