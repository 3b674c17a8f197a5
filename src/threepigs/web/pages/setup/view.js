/** The set-up page, drawn from its model. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { button, link, oneOf } from "../../controls/buttons.js";
import { pigRow } from "../../pigs/pig-row.js";
import { frame } from "../../shell/frame.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { houseRules, switches } from "./house-rules.js";
import { lengthPicker } from "./length.js";
import { tableOf } from "./model.js";
import { headStartGiven } from "./rules-model.js";
import { seatPicker } from "./seat-picker.js";
import { seatList } from "./seats.js";
import { whoGetsHints } from "./who-gets-hints.js";

/**
 * @param {import("./model.js").Setup} setup
 * @param {import("./page.js").Actions} actions
 */
export function view(setup, actions) {
  const { game, pigs } = setup;
  const { cover, name } = game;
  const { seats, starter, headStarts, hints, options, lengths } = tableOf(setup);
  const words = new Words(name, seats);
  /** @type {import("./seat-picker.js").Scale} */
  const gifts = {
    code: "head_start",
    field: "headStart",
    highest: headStartGiven(game, options),
    picture: (steps) => (steps ? cover.headStart(steps) : icon("no")),
    unchosen: icon("gift"),
  };
  const levels = seats.map(({ bot, counting = 0 }) => (bot ? null : counting));
  const whoStarts = () =>
    oneOf(
      "starter",
      words.say("who_starts"),
      seats.map((it, seat) => [seat, html`${portrait(it)}<bdi>${words.name(seat)}</bdi>`]),
      starter,
      actions.chooseStarter,
    );
  return frame(
    "setup",
    words.say("title"),
    html`<div class="columns">
      <section class="card"><h2>${t("setup.players")}</h2>
        ${pigRow(pigs, (pig) => seats.some(({ own }) => own === pig.id), actions.sitOrStand)}${seatList(setup, words, actions)}
        ${seatPicker(gifts, words, headStarts, actions.pickStep)}
        ${cover.counting ? seatPicker(cover.counting, words, levels, actions.pickStep) : nothing}</section>
      <section class="card">${lengthPicker(lengths, actions.chooseLength)}${cover.chooseStarter ? whoStarts() : nothing}
        ${switches(words, cover.flags, options, actions.setOption)}
        ${hints ? whoGetsHints(hints, words, actions) : nothing}${houseRules(setup, options, actions)}
        <div class="row">${link("hand", t("learn"), `/learn/${name}`)}${link("book", t("rules"), `/rules/${name}`)}</div></section></div>
      <div class="row start">${button("play", t("setup.play"), actions.start, "go main legal")}</div>`,
  );
}
