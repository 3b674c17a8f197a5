/** Setting up a table: who plays, who starts, and by which rules. */

import { portrait } from "../../art/pigs.js";
import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { tidyName } from "../../base/names.js";
import { redraw } from "../../base/render.js";
import { recall, remember } from "../../base/storage.js";
import { gameCalled, hasHints, playerRange } from "../../client/games.js";
import { button, link, oneOf } from "../../controls/buttons.js";
import { showFault } from "../../controls/stepper.js";
import { loadBoard } from "../../games/loading.js";
import { pigRow } from "../../pigs/pig-row.js";
import { ownPigsIfAny } from "../../pigs/pigs.js";
import { frame } from "../../shell/frame.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { startGame } from "../start-game.js";
import { headStarts, headStartsOf } from "./head-starts.js";
import { houseRules, switches } from "./house-rules.js";
import { lengthPicker, optionsFor } from "./length.js";
import { keepChoices, refresh, sit, stand, suggestRobot } from "./own-pigs.js";
import { seatPicker } from "./seat-picker.js";
import { seatList, wordsFor } from "./seats.js";
import { rememberPlayers, usualPlayers } from "./usual-players.js";
import { WhoGetsHints } from "./who-gets-hints.js";

/** @import { OwnPig } from "../../pigs/pigs.js" */
/** @import { Params } from "../../base/protocol.js" */

/** @type {import("../../shell/router.js").Route} */
export async function setup(name) {
  const game = gameCalled(name);
  const { cover } = game;
  const { seats, leftOut } = usualPlayers(game);
  const pigs = await ownPigsIfAny();
  const words = new Words(name);
  /** @type {{options: Params, settings: Params}} Only what differs from the usual. */
  const { options, settings } = recall(`rules.${name}`, { options: {}, settings: {} });
  let length = recall(`length.${name}`, /** @type {import("./length.js").Length} */ ("usual"));
  const hints = new WhoGetsHints(seats);
  const offersHints = () => hasHints(game, { ...options, players: seats.length });
  let starter = seats[0];
  // The switch that this page once had is the first level, for everyone.
  if (settings.count_yourself) for (const seat of seats) seat.counting ??= 1;
  delete settings.count_yourself;
  refresh(seats, pigs);
  suggestRobot(game, seats, pigs);
  hints.follow();

  const isSeated = (/** @type {OwnPig} */ pig) => seats.some(({ own }) => own === pig.id);

  /** @param {OwnPig} pig */
  function sitOrStand(pig) {
    if (isSeated(pig)) stand(seats, pig);
    else {
      sit(seats, pig, playerRange(game).high);
      speak("say.sat");
    }
    suggestRobot(game, seats, pigs);
    hints.follow();
    sound("oink", pig.colour);
    redraw();
  }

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
      seats: inOrder.map(({ name, bot, open, pig, own, hat, counting }) => ({
        pig,
        ...(open ? { open } : bot ? { bot } : { name: tidyName(name), own, hat }),
        counting: cover.counting && !bot ? counting : undefined,
      })),
    };
    startGame(body, async () => {
      rememberPlayers(
        game,
        seats,
        leftOut.filter((it) => !seats.some(({ own }) => own && own === it.own)),
      );
      hints.remember();
      remember(`length.${name}`, length);
      remember(`rules.${name}`, { options, settings });
      await keepChoices(seats, pigs, (seat) => (offersHints() ? hints.isFor(seat) : undefined));
    });
  }

  const whoStarts = () =>
    oneOf(
      "starter",
      words.say("who_starts"),
      seats.map((player, seat) => [
        seat,
        html`${portrait(player)}<bdi>${wordsFor(game, seats).name(seat)}</bdi>`,
      ]),
      Math.max(0, seats.indexOf(starter)),
      (seat) => {
        starter = seats[seat];
        sound("oink", starter.pig);
        redraw();
      },
    );

  return {
    title: () => words.say("title"),
    says: () => ["say.setup"],
    look: () => "setting-up",
    open: () => void loadBoard(name).catch(() => {}),
    draw: () =>
      frame(
        "setup",
        words.say("title"),
        html`<div class="columns">
          <section class="card"><h2>${t("setup.players")}</h2>${pigRow(pigs, isSeated, sitOrStand)}${seatList(game, seats, leftOut)}
            ${seatPicker(headStarts(cover), wordsFor(game, seats), seats)}
            ${cover.counting ? seatPicker(cover.counting, wordsFor(game, seats), seats, ({ bot }) => !bot) : nothing}</section>
          <section class="card">${lengthPicker(cover.lengths, length, seats, (it) => {
            length = it;
          })}${cover.chooseStarter ? whoStarts() : nothing}
            ${switches(words, options, cover.flags)}
            ${offersHints() ? hints.draw(wordsFor(game, seats)) : nothing}${houseRules(game, options, seats.length)}
            <div class="row">${link("hand", t("learn"), `/learn/${name}`)}${link("book", t("rules"), `/rules/${name}`)}</div></section></div>
          <div class="row start">${button("play", t("setup.play"), start, "go main legal")}</div>`,
      ),
  };
}
