/** A game being played. */

import { atTable, codeInAddress, takeSeat } from "../app/api.js";
import { button, link } from "../app/buttons.js";
import { ask, attempt } from "../app/dialogs.js";
import { gameCalled, loadBoard } from "../app/games.js";
import { passTokenOn } from "../app/keys.js";
import { go, redraw } from "../app/router.js";
import { menuButton } from "../app/settings.js";
import { ignoreEcho } from "../app/taps.js";
import { t } from "../app/words.js";
import { reviewLink } from "../coach/review-link.js";
import { placeIn } from "../table/bookmark.js";
import { Director } from "../table/director.js";
import { ending, verdict } from "../table/ending.js";
import { placeHand } from "../table/hand.js";
import { keepFocus } from "../table/keyboard.js";
import { paced } from "../table/motion.js";
import { commandButton } from "../table/pieces.js";
import { scene } from "../table/scene.js";
import { Stage } from "../table/stage.js";
import { smallTalk } from "../together/commands.js";
import { Lobby } from "../together/lobby.js";
import { openPlayers } from "../together/players.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openRules } from "./rules.js";
import { trouble } from "./trouble.js";

/** How long everyone gets to see who won before a rematch takes them along. */
const APPLAUSE_MS = 4000;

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
  let endedAt = 0;
  let leaving = false;

  const mayLeave = () => (stage.position.over || director.gone ? undefined : ask("home", "leave"));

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

  async function teach() {
    for (const lesson of gameCalled(position.game).cover.lessons) {
      if (!stage.position.over) await stage.controls.waitForTap(`intro.${lesson}`);
    }
    stage.update();
  }

  function celebrate() {
    const { winners } = stage.position;
    endedAt = Date.now();
    stage.sound("win");
    stage.narrator.tell(verdict(winners), { seats: winners });
  }

  /** @param {() => void} close */
  function menu(close) {
    const then = (/** @type {() => unknown} */ act) => () => {
      close();
      ignoreEcho();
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
      ${link("save", t("download"), `/api/v1/tables/${id}/record`)}</div>`;
  }

  function afterwards() {
    const again = position.settings.guided
      ? link("play", t("ending.real_game"), `/new/${position.game}`, "go main")
      : button("again", t("ending.rematch"), () => attempt(rematch), "go main");
    const react = stage.you.seats.length > 0 && smallTalk(stage);
    const review = reviewLink(stage.position, "round");
    // A phone has room for three round buttons, and the review leads on to the board.
    const look =
      react && review !== nothing
        ? nothing
        : link("eye", t("ending.look_back"), `/shelf/${id}`, "round");
    return html`${link("home", t("home"), "/", "round")}${look}${review}
      ${react ? commandButton(stage, react, "round") : nothing}${stage.you.host || stage.position.rematch ? again : nothing}`;
  }

  /** What is shown in place of the board, if anything is. */
  function instead() {
    if (!director.seated) return "";
    if (stage.position.over) return ending(stage, afterwards());
    return stage.company.gathering ? lobby.draw() : undefined;
  }

  return {
    title: () => stage.words.say("title"),
    look: () => (stage.position.over || stage.company.gathering ? "" : "playing"),
    draw() {
      if (director.gone) return trouble(director.gone).draw();
      const offline = html`<p class="offline" role="status">${director.dropped ? t(director.dropped) : ""}</p>`;
      return html`${scene(stage, menuButton(menu), instead())}${offline}`;
    },
    drawn() {
      placeHand(stage.narrator.pointing);
      keepFocus();
      if (director.seated && stage.position.over && !endedAt) celebrate();
    },
    open() {
      addEventListener("resize", redraw);
      director.start(arrival.since ?? placeIn(id), {
        onSeated: () => arrival.lessons && teach(),
        onRematch: (next) =>
          setTimeout(() => moveOn(next), endedAt + paced(APPLAUSE_MS) - Date.now()),
      });
      if (unclaimed) attempt(() => Promise.reject(unclaimed));
    },
    close() {
      removeEventListener("resize", redraw);
      stage.closed = true;
      stage.narrator.close();
      director.stop();
    },
    mayLeave,
  };
}
