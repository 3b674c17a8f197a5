/** A game being played. */

import { hasServer, setPath } from "../../base/urls.js";
import { atTable, codeInAddress } from "../../client/api.js";
import { finishSittingDown, latestGame, takeSeat } from "../../client/seats.js";
import { button, link } from "../../controls/buttons.js";
import { ask, attempt } from "../../controls/dialogs.js";
import { loadBoard } from "../../games/loading.js";
import { hasHousesFrom } from "../../pigs/pigs.js";
import { errorPage } from "../../shell/error.js";
import { menuButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { commandButton } from "../../table/buttons.js";
import { TableClient } from "../../table/client.js";
import { canFinish, Ending } from "../../table/ending.js";
import { keepFocus } from "../../table/keyboard.js";
import { tableLayout } from "../../table/layout.js";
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
import { nextRobotButton } from "./next-robot.js";

/** @import { Parts } from "../../table/layout.js" */

/** @type {import("../../shell/router.js").Route} */
export async function table(asked, arrival) {
  const code = codeInAddress("claim");
  const sitting = code ? takeSeat(asked, "/claims", { code }) : finishSittingDown(asked);
  const unclaimed = await sitting.catch((error) => error);
  // A link or a printed card leads to whatever is being played at its table now.
  const id = await latestGame(asked);
  if (id !== asked) setPath(`/table/${id}`);
  const since = (id === asked ? arrival.since : undefined) ?? savedSeq(id);
  const position = await atTable("GET", id);
  const ui = new TableUi(position, await loadBoard(position.game));
  const client = new TableClient(ui);
  const lobby = new Lobby(ui);
  /** @type {Ending | undefined} */
  let ending;
  let leaving = false;
  let hasNewHouses = false;

  async function end() {
    const looking = async () => {
      hasNewHouses = await hasHousesFrom(ui.position);
    };
    await Promise.all([ending?.play(), looking()]);
    if (hasNewHouses) ui.narrator.say("say.village.grown", {});
  }

  function mayLeave() {
    const { here, host } = ui.you;
    // A watcher has nothing to lose, and no game will be waiting on the first page.
    const playing = (host || here.length > 0) && !ui.position.over && !client.gone;
    return playing ? ask("home", "leave") : undefined;
  }

  async function leave() {
    if (await (mayLeave() ?? true)) go("/");
  }

  async function finish() {
    if (await ask("moon", "finish")) attempt(() => client.finish());
  }

  /** @param {string} next */
  async function moveOn(next) {
    if (leaving || ui.closed) return;
    leaving = true;
    await go(`/table/${next}`, { since: 0, replace: true });
  }

  async function rematch(query = "") {
    const next = ui.you.host && (await atTable("POST", id, `/rematch${query}`));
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
      ${ui.you.host && canFinish(ui.position) ? button("moon", t("finish"), then(finish)) : nothing}
      ${saveRecordButton(id)}</div>${rulesInForce(ui.position)}`;
  }

  /** @returns {Parts} */
  function afterwards() {
    const again = button("again", t("ending.rematch"), () => attempt(rematch), "go main");
    const react = ui.you.seats.length > 0 && socialCommand(ui);
    const review = reviewLink(ui.position, "round");
    // A phone has room for three round buttons, and the review leads on to the board.
    const look =
      react && review !== nothing
        ? nothing
        : link("eye", t("ending.look_back"), `/shelf/${id}`, "round");
    if (!ending) {
      ending = new Ending(ui);
      queueMicrotask(end);
    }
    const village =
      hasNewHouses && link("village", t("village"), "/village", "round to-village legal");
    return {
      board: ending.draw(),
      tools: [
        link("home", t("home"), "/", "round"),
        (ending.applauded && nextRobotButton(ui, () => rematch("?next_bots=true"))) || look,
        (ending.applauded && village) || review,
        react ? commandButton(ui, react, "round") : nothing,
      ],
      commands: ending.applauded && (ui.you.host || ui.position.rematch) ? again : nothing,
    };
  }

  /** @returns {Parts | undefined} What is shown in place of the board, if anything is. */
  function instead() {
    // While Python wakes there is the board to look at, unless the story starts from an earlier one.
    const isEarly = !hasServer && isPlaying() && (since ?? position.seq) === position.seq;
    if (!client.seated) return isEarly ? undefined : { board: nothing };
    if (ui.position.over) return afterwards();
    return ui.presence.hasOpenSeats ? { board: lobby.draw(), look: "waiting-room" } : undefined;
  }

  const isPlaying = () => !(ui.position.over || ui.presence.hasOpenSeats || client.gone);

  return {
    title: () => ui.words.say("title"),
    look: () => (isPlaying() ? "playing" : ""),
    awake: isPlaying,
    draw() {
      if (client.gone) return errorPage(client.gone).draw();
      const offline = html`<p class="offline" role="status">${client.dropped ? t(client.dropped) : ""}</p>`;
      return html`${tableLayout(ui, menuButton(menu), instead())}${offline}`;
    },
    drawn() {
      placeHand(ui.narrator.pointing);
      keepFocus();
      ending?.play();
    },
    open() {
      client.start(since, async (next) => {
        await ending?.play();
        moveOn(next);
      });
      if (unclaimed) attempt(() => Promise.reject(unclaimed));
    },
    close() {
      ui.close();
      client.stop();
    },
    mayLeave,
  };
}
