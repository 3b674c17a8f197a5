/** A game being played. */

import { atTable, codeInAddress, takeSeat } from "../app/api.js";
import { button, link } from "../app/buttons.js";
import { ask, attempt } from "../app/dialogs.js";
import { loadBoard } from "../app/games.js";
import { passTokenOn } from "../app/keys.js";
import { go } from "../app/router.js";
import { menuButton } from "../app/settings.js";
import { t } from "../app/words.js";
import { reviewLink } from "../coach/review-link.js";
import { placeIn } from "../table/bookmark.js";
import { commandButton } from "../table/buttons.js";
import { Director } from "../table/director.js";
import { Ending } from "../table/ending.js";
import { placeHand } from "../table/hand.js";
import { keepFocus } from "../table/keyboard.js";
import { scene } from "../table/scene.js";
import { Stage } from "../table/stage.js";
import { smallTalk } from "../together/commands.js";
import { Lobby } from "../together/lobby.js";
import { openPlayers } from "../together/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openRules } from "./rules.js";
import { rulesInForce } from "./rules-in-force.js";
import { trouble } from "./trouble.js";

/** @import { Parts } from "../table/scene.js" */

/** @type {import("../app/router.js").Route} */
export async function table(id, arrival) {
  const code = codeInAddress("claim");
  const unclaimed = code && (await takeSeat(id, "/claims", { code }).catch((error) => error));
  const position = await atTable("GET", id);
  // A classroom's printed card should lead to whatever is being played at its table now.
  if (position.settings.classroom && position.rematch) {
    passTokenOn(id, position.rematch);
    history.replaceState(null, "", `/table/${position.rematch}`);
    return table(position.rematch, arrival);
  }
  const stage = new Stage(position, await loadBoard(position.game));
  const director = new Director(stage);
  const lobby = new Lobby(stage);
  /** @type {Ending | undefined} */
  let ending;
  let leaving = false;

  function mayLeave() {
    const { here, host } = stage.you;
    // A watcher has nothing to lose, and no game will be waiting on the first page.
    const playing = (host || here.length > 0) && !stage.position.over && !director.gone;
    return playing ? ask("home", "leave") : undefined;
  }

  async function leave() {
    if (await (mayLeave() ?? true)) go("/");
  }

  async function finish() {
    if (await ask("moon", "finish")) attempt(() => director.finish());
  }

  /** @param {string} next */
  async function moveOn(next) {
    if (leaving || stage.closed) return;
    leaving = true;
    passTokenOn(id, next);
    await go(`/table/${next}`, { since: 0, replace: true });
  }

  async function rematch() {
    await moveOn(
      stage.you.host ? (await atTable("POST", id, "/rematch")).id : stage.position.rematch,
    );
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
        then(() => attempt(() => openRules(stage.position))),
      )}
      ${button(
        "phone",
        t("players.title"),
        then(() => attempt(() => openPlayers(stage))),
        "open-players",
      )}
      ${stage.you.host && !stage.position.over ? button("moon", t("finish"), then(finish)) : nothing}
      ${link("save", t("download"), `/api/v1/tables/${id}/record`)}</div>${rulesInForce(stage.position)}`;
  }

  /** @returns {Parts} */
  function afterwards() {
    const again = button("again", t("ending.rematch"), () => attempt(rematch), "go main");
    const react = stage.you.seats.length > 0 && smallTalk(stage);
    const review = reviewLink(stage.position, "round");
    // A phone has room for three round buttons, and the review leads on to the board.
    const look =
      react && review !== nothing
        ? nothing
        : link("eye", t("ending.look_back"), `/shelf/${id}`, "round");
    ending ??= new Ending(stage);
    return {
      board: ending.draw(),
      tools: [
        link("home", t("home"), "/", "round"),
        look,
        review,
        react ? commandButton(stage, react, "round") : nothing,
      ],
      commands: ending.applauded && (stage.you.host || stage.position.rematch) ? again : nothing,
    };
  }

  /** @returns {Parts | undefined} What is shown in place of the board, if anything is. */
  function instead() {
    if (!director.seated) return { board: nothing };
    if (stage.position.over) return afterwards();
    return stage.company.gathering ? { board: lobby.draw(), look: "waiting-room" } : undefined;
  }

  const isPlaying = () => !(stage.position.over || stage.company.gathering || director.gone);

  return {
    title: () => stage.words.say("title"),
    look: () => (isPlaying() ? "playing" : ""),
    awake: isPlaying,
    draw() {
      if (director.gone) return trouble(director.gone).draw();
      const offline = html`<p class="offline" role="status">${director.dropped ? t(director.dropped) : ""}</p>`;
      return html`${scene(stage, menuButton(menu), instead())}${offline}`;
    },
    drawn() {
      placeHand(stage.narrator.pointing);
      keepFocus();
      ending?.play();
    },
    open() {
      director.start(arrival.since ?? placeIn(id), async (next) => {
        await ending?.play();
        moveOn(next);
      });
      if (unclaimed) attempt(() => Promise.reject(unclaimed));
    },
    close() {
      stage.close();
      director.stop();
    },
    mayLeave,
  };
}
