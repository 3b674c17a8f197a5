/** "Show me how": a short, fixed game that the child wins, and that leads into a real one. */

import { icon } from "../../art/icons.js";
import { recall } from "../../base/storage.js";
import { request } from "../../client/api.js";
import { gameCalled } from "../../client/games.js";
import { link } from "../../controls/buttons.js";
import { loadBoard } from "../../games/loading.js";
import { favourite, ownPigsIfAny } from "../../pigs/pigs.js";
import { menuButton } from "../../shell/menu.js";
import { commandButton } from "../../table/buttons.js";
import { Ending } from "../../table/ending.js";
import { keepFocus } from "../../table/keyboard.js";
import { tableLayout } from "../../table/layout.js";
import { Lesson, positionIn } from "../../table/lesson.js";
import { placeHand } from "../../table/pointing-hand.js";
import { TableUi } from "../../table/ui.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { tableOf } from "../setup/model.js";
import { alone } from "../setup/stored-model.js";
import { startGame } from "../start-game.js";

/**
 * @param {import("../../table/lesson.js").Script} script
 * @param {import("../../pigs/pigs.js").OwnPig} [pig] The learner's own.
 */
function starring(script, pig) {
  if (!pig) return script;
  const [learner, ...others] = script.start.seats;
  const seats = [
    { ...learner, pig: pig.colour, hat: pig.hat, name: pig.name },
    ...others.map((it) => (it.pig === pig.colour ? { ...it, pig: learner.pig } : it)),
  ];
  const entries = script.entries.map((it) => ({ ...it, table: { ...it.table, seats } }));
  return { start: { ...script.start, seats }, entries };
}

/** @type {import("../../shell/router.js").Route} */
export async function lesson(name) {
  const game = gameCalled(name);
  const [plain, board, pigs] = await Promise.all([
    request("GET", `/games/${name}/lesson`),
    loadBoard(name),
    ownPigsIfAny(),
  ]);
  const script = starring(plain, favourite(pigs));
  const ui = new TableUi("lesson", positionIn(script), board, (ui) => new Lesson(ui, script));
  /** @type {Ending | undefined} */
  let ending;

  const playForReal = () => startGame(tableOf(alone(game, pigs, recall)).body);

  function afterwards() {
    ending ??= new Ending(ui);
    const label = t("ending.real_game");
    const play = { id: "real-game", picture: icon("play"), label, act: playForReal, next: true };
    return {
      board: ending.draw(),
      tools: link("home", t("home"), "/", "round"),
      commands: ending.applauded ? commandButton(ui, play, "main go") : nothing,
      look: "pointing",
    };
  }

  const menu = () => html`<div class="entries">${link("home", t("home"), "/")}</div>`;

  return {
    title: () => ui.words.say("title"),
    look: () => (ui.position.over ? "" : "playing"),
    awake: () => !ui.position.over,
    draw: () => tableLayout(ui, menuButton(menu), ui.position.over ? afterwards() : undefined),
    drawn() {
      placeHand(ui.narrator.isPointing || ui.position.over);
      board.drawn?.(ui);
      keepFocus();
      ending?.play();
    },
    open: () => /** @type {Lesson} */ (ui.source).start(),
    close: () => ui.close(),
  };
}
