/** "Show me how": a short, fixed game that the child wins, and that leads into a real one. */

import { request } from "../app/api.js";
import { link } from "../app/buttons.js";
import { gameCalled, loadBoard } from "../app/games.js";
import { menuButton } from "../app/settings.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { commandButton } from "../table/buttons.js";
import { Ending } from "../table/ending.js";
import { placeHand } from "../table/hand.js";
import { keepFocus } from "../table/keyboard.js";
import { scene } from "../table/scene.js";
import { Stage } from "../table/stage.js";
import { positionIn, Tutor } from "../table/tutor.js";
import { html, nothing } from "../vendor/lit-html.js";
import { startGame } from "./start-game.js";

/** @type {import("../app/router.js").Route} */
export async function lesson(name) {
  const game = gameCalled(name);
  const [script, module] = await Promise.all([
    request("GET", `/games/${name}/lesson`),
    loadBoard(name),
  ]);
  const stage = new Stage(positionIn(script), module);
  const tutor = new Tutor(stage, script);
  /** @type {Ending | undefined} */
  let ending;

  const playForReal = () =>
    startGame({ game: name, seats: [{ name: null }, { bot: game.default_bot }] });

  function afterwards() {
    ending ??= new Ending(stage);
    const label = t("ending.real_game");
    const play = { id: "real-game", picture: icon("play"), label, act: playForReal, next: true };
    return {
      board: ending.draw(),
      tools: link("home", t("home"), "/", "round"),
      commands: ending.applauded ? commandButton(stage, play, "main go") : nothing,
      look: "pointing",
    };
  }

  const menu = () => html`<div class="entries">${link("home", t("home"), "/")}</div>`;

  return {
    title: () => stage.words.say("title"),
    look: () => (stage.position.over ? "" : "playing"),
    awake: () => !stage.position.over,
    draw: () => scene(stage, menuButton(menu), stage.position.over ? afterwards() : undefined),
    drawn() {
      placeHand(stage.narrator.pointing || stage.position.over);
      keepFocus();
      ending?.play();
    },
    open: () => tutor.start(),
    close: () => stage.close(),
  };
}
