/** Setting up a table: who plays, who starts, and by which rules. */

import { button, oneOf } from "../app/buttons.js";
import { gameCalled, hasHints, loadBoard } from "../app/games.js";
import { tidyName } from "../app/names.js";
import { redraw } from "../app/router.js";
import { recall, remember } from "../app/storage.js";
import { t, Words } from "../app/words.js";
import { portrait } from "../art/pigs.js";
import { html, nothing } from "../vendor/lit-html.js";
import { frame } from "./frame.js";
import { headStartPicker, headStartsOf } from "./head-starts.js";
import { houseRules, switches } from "./house-rules.js";
import { lengthPicker, optionsFor } from "./length.js";
import { seatList, wordsFor } from "./seats.js";
import { startGame } from "./start-game.js";
import { showFault } from "./stepper.js";
import { rememberPlayers, usualPlayers } from "./usual-players.js";
import { WhoGetsHints } from "./who-gets-hints.js";

/** @import { Params } from "../app/protocol.js" */

/** @type {import("../app/router.js").Route} */
export function setup(name) {
  const game = gameCalled(name);
  const { cover } = game;
  const { seats, leftOut } = usualPlayers(game);
  const words = new Words(name);
  /** @type {{options: Params, settings: Params}} Only what differs from the usual. */
  const { options, settings } = recall(`rules.${name}`, { options: {}, settings: {} });
  let length = recall(`length.${name}`, /** @type {import("./length.js").Length} */ ("usual"));
  const hints = new WhoGetsHints(seats);
  const offersHints = () => hasHints(game, { ...options, players: seats.length });
  let starter = seats[0];

  /** @param {Event} tap */
  function start(tap) {
    if (showFault(tap)) return;
    const first = Math.max(0, seats.indexOf(starter));
    const inOrder = [...seats.slice(first), ...seats.slice(0, first)];
    const body = {
      game: name,
      options: {
        ...optionsFor(cover.lengths, length, seats.length, options),
        head_start: headStartsOf(inOrder),
      },
      settings: { ...settings, hints: offersHints() ? hints.setting(inOrder) : undefined },
      seats: inOrder.map(({ name, bot, open, pig }) => ({
        pig,
        ...(open ? { open } : bot ? { bot } : { name: tidyName(name) }),
      })),
    };
    startGame(body, () => {
      rememberPlayers(game, seats, leftOut);
      hints.remember();
      remember(`length.${name}`, length);
      remember(`rules.${name}`, { options, settings });
    });
  }

  const whoStarts = () =>
    oneOf(
      "starter",
      words.say("who_starts"),
      seats.map(({ pig }, seat) => [
        seat,
        html`${portrait(pig)}<bdi>${wordsFor(game, seats).name(seat)}</bdi>`,
      ]),
      Math.max(0, seats.indexOf(starter)),
      (seat) => {
        starter = seats[seat];
        redraw();
      },
    );

  return {
    title: () => words.say("title"),
    look: () => "setting-up",
    open: () => void loadBoard(name).catch(() => {}),
    draw: () =>
      frame(
        "setup",
        words.say("title"),
        html`<div class="columns">
          <section class="card"><h2>${t("setup.players")}</h2>${seatList(game, seats, leftOut)}
            ${headStartPicker(cover, wordsFor(game, seats), seats)}</section>
          <section class="card">${lengthPicker(cover.lengths, length, seats, (it) => {
            length = it;
          })}${cover.chooseStarter ? whoStarts() : nothing}
            ${switches(words, options, cover.flags)}${switches(words, settings, cover.settings)}
            ${offersHints() ? hints.draw(wordsFor(game, seats)) : nothing}${houseRules(game, options, seats.length)}</section></div>
          <div class="row start">${button("play", t("setup.play"), start, "go main legal")}</div>`,
      ),
  };
}
