/** The set-up page as a grown-up has it, with every choice. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { button, link, oneOf } from "../../controls/buttons.js";
import { pigRow } from "../../pigs/pig-row.js";
import { frame } from "../../shell/frame.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { choices, houseRules, switches } from "./house-rules.js";
import { lengthPicker } from "./length.js";
import { tableOf } from "./model.js";
import { headStartGiven } from "./rules-model.js";
import { seatPicker } from "./seat-picker.js";
import { seatList } from "./seats.js";
import { whoGetsHints } from "./who-gets-hints.js";

/** @type {import("./seat-picker.js").Scale} In a game with nothing to count. */
const HANDS = {
  code: "hands",
  field: "counting",
  highest: 1,
  picture: (step) => icon(step ? "gust" : "onward"),
  unchosen: icon("onward"),
};

/**
 * @param {import("./model.js").Setup} setup
 * @param {import("./page.js").Actions} actions
 */
export function grownUpsView(setup, actions) {
  const { game, pigs } = setup;
  const { cover, name } = game;
  const { seats, starter, headStarts, hints, options, lengths, forAll } = tableOf(setup);
  const words = new Words(name, seats);
  /** @type {import("./seat-picker.js").Scale} */
  const gifts = {
    code: "head_start",
    field: "headStart",
    highest: headStartGiven(game, options),
    picture: (steps) => (steps ? cover.headStart?.(steps) : icon("no")),
    unchosen: icon("gift"),
  };
  const levels = seats.map(({ bot, counting = 0 }) =>
    bot ? null : Math.min(counting, (cover.counting ?? HANDS).highest),
  );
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
        ${cover.headStart ? seatPicker(gifts, words, headStarts, actions.pickStep) : nothing}
        ${seatPicker(cover.counting ?? HANDS, words, levels, actions.pickStep)}</section>
      <section class="card">${lengths.length ? lengthPicker(lengths, actions.chooseLength) : nothing}${choices(game, options, actions.setOption)}
        ${forAll ? html`<p class="for-all">${icon("gift")}${words.say("length.for_all")}</p>` : nothing}
        ${cover.chooseStarter ? whoStarts() : nothing}
        ${switches(words, cover.flags, options, actions.setOption)}
        ${hints ? whoGetsHints(hints, words, actions) : nothing}${houseRules(setup, options, actions)}
        <div class="row">${link("book", t("rules"), `/rules/${name}`)}</div></section></div>
      <div class="row start">${button("yes", t("setup.done"), actions.closeChoices, "round")}${button("play", t("setup.play"), actions.start, "go main legal")}</div>`,
  );
}
