/** The set-up page as a child has it: who is in, who else could be, and Play. */

import { icon, robotFor } from "../../art/icons.js";
import { figure, portrait, unmadePortrait } from "../../art/pigs.js";
import { nearestRobot } from "../../base/ladder.js";
import { addressOf } from "../../base/urls.js";
import { playerRange } from "../../client/games.js";
import { button, link } from "../../controls/buttons.js";
import { described, looksOf } from "../../pigs/pigs.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t, Words } from "../../words/words.js";
import { youngestAge } from "./age-model.js";
import { mayLeave, tableOf } from "./model.js";
import { choicesOf, houseRulesOf } from "./rules-model.js";

/** @import { IconName } from "../../art/icons.js" */
/** @import { Setup } from "./model.js" */
/** @import { Actions } from "./page.js" */

/**
 * A tap on a player only greets them, since "that's me" is what a child means by it.
 * @param {Setup} setup
 * @param {Words} words
 * @param {Actions} actions
 */
function playing(setup, words, actions) {
  return words.seats.map((seat, n) => {
    const [name, { bot, open }] = [words.name(n), seat];
    const face = bot ? icon(robotFor(bot)) : open ? icon("phone") : figure(seat, "cheering");
    const leave = () => actions.leave(n);
    return html`<li class="pig-${seat.pig}">
      <button type="button" class="player-in" @click=${(/** @type {Event} */ tap) => actions.greet(n, tap)}>${face}<bdi>${name}</bdi></button>
      ${mayLeave(setup, n) ? button("minus", t("setup.leave", { name }), leave, "round leave") : nothing}</li>`;
  });
}

/**
 * @param {Setup} setup
 * @param {Actions} actions
 */
function bench({ game, pigs, seats }, actions) {
  const [hasRoom, hasRobot] = [seats.length < playerRange(game).high, seats.some(({ bot }) => bot)];
  /** @type {(label: string, face: unknown, who: Parameters<Actions["join"]>[0], classes?: string) => unknown} */
  const waiting = (label, face, who, classes = "") =>
    html`<button type="button" class=${classes} aria-label=${label} title=${label} @click=${() => actions.join(who)}>${face}${icon("plus")}</button>`;
  const out = pigs.filter(({ id }) => !seats.some(({ own }) => own === id));
  return html`<div class="bench" role="group" aria-label=${t("setup.bench")}>
    ${out.map((pig) => waiting(described(pig), portrait(looksOf(pig), "calm"), pig, `pig-${pig.colour}`))}
    ${hasRoom || hasRobot ? waiting(t("setup.add_person"), icon("child"), "person") : nothing}
    ${hasRoom && !hasRobot && !game.cooperative ? waiting(t("setup.add_bot"), icon(robotFor(nearestRobot(game))), "robot") : nothing}
    <a href=${addressOf("/pig")} title=${t("own.new")} aria-label=${t("own.new")}>${unmadePortrait}</a></div>`;
}

/**
 * What differs from the published rules, and why.
 * @param {Setup} setup
 * @param {Words} words
 */
function inForce(setup, words) {
  const { game, seats, pigs, options: chosen } = setup;
  const { options, lengths, headStarts } = tableOf(setup);
  const [age, length] = [youngestAge(seats, pigs), lengths.find((it) => it.isChosen)?.length];
  /** @type {(picture: IconName, text: string) => unknown} */
  const tag = (picture, text) => html`<li>${icon(picture)}${text}</li>`;
  return html`<ul class="in-force" aria-label=${t("rules.in_force")}>
    ${age ? tag("cake", t("age.years", { age })) : nothing}
    ${Object.entries(game.cover.flags).map(([flag, picture]) => (options[flag] ? tag(picture, words.say(`option.${flag}`)) : nothing))}
    ${choicesOf(game).map(({ name }) => html`<li>${game.cover.rulePictures[name](options[name])}${words.say(`option.${name}.${options[name]}`)}</li>`)}
    ${length && length !== "usual" ? tag("flag", t(`length.${length}`)) : nothing}
    ${headStarts.some(Boolean) ? tag("gift", t("head_start")) : nothing}
    ${houseRulesOf(game).some(({ name }) => name in chosen) ? tag("hammer", t("setup.house_rules")) : nothing}</ul>`;
}

/**
 * @param {Setup} setup
 * @param {Actions} actions
 */
export function facesView(setup, actions) {
  const { name } = setup.game;
  const words = new Words(name, tableOf(setup).seats);
  return html`<div class="page line-up">
    <header>${link("home", t("home"), "/", "round")}<h1 tabindex="-1">${words.say("title")}</h1>
      ${button("grownUp", t("grown_ups"), actions.openChoices, "round")}</header>
    <main><section class="lawn" aria-label=${t("setup.players")}>
        <ol class="cast-of-${words.seats.length}">${playing(setup, words, actions)}</ol>${inForce(setup, words)}</section>
      ${bench(setup, actions)}
      <div class="row go-on">${link("hand", t("learn"), `/learn/${name}`, "round")}
        ${button("play", t("setup.play"), actions.start, "go main legal")}</div></main></div>`;
}
