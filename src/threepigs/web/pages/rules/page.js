/** A game's rules: in short in the reader's language, and then the manual's page. */

import { icon } from "../../art/icons.js";
import { atTable, request } from "../../client/api.js";
import { gameCalled } from "../../client/games.js";
import { button, closeButton } from "../../controls/buttons.js";
import { attempt, openDialog } from "../../controls/dialogs.js";
import { saveFile } from "../../controls/files.js";
import { frame } from "../../shell/frame.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { language, t, Words } from "../../words/words.js";
import { COUNTING } from "../setup/house-rules.js";
import { houseRulesOf } from "../setup/rules-model.js";
import { ruleItem, rulesInForce, switchItem } from "./in-force.js";

/** @param {string} game */
async function rulebook(game) {
  const { inShort } = gameCalled(game).cover;
  const words = new Words(game);
  const page = document.createElement("div");
  page.lang = "en";
  // This is the manual's own page, made by the server. No player's text is ever in it.
  page.innerHTML = (await request("GET", `/games/${game}/rules`)).html;
  page.querySelector("h1")?.remove();
  for (const wide of page.querySelectorAll("table, pre")) wide.setAttribute("tabindex", "0");
  return () => html`<article class="rulebook">
    <ol class="in-short">${inShort.map((name) => html`<li>${words.say(`in_short.${name}`)}</li>`)}</ol>
    ${language === "en" ? nothing : html`<p><i>${t("rules.in_english")}</i></p>`}${page}</article>`;
}

/**
 * Show the rules without leaving the table.
 * @param {import("../../base/protocol.js").Position} position
 */
export async function openRules(position) {
  const { game } = position;
  const draw = await rulebook(game);
  const save = async () => saveFile(await atTable("GET", position.id, "/rules"));
  await openDialog(
    () => new Words(game).say("title"),
    (close) => html`${closeButton(close)}${rulesInForce(position)}
      <div class="row">${button("save", t("rules.save"), () => attempt(save))}</div>${draw()}`,
    "wide",
  );
}

/**
 * What the set-up page can change, in its own words.
 * @param {string} game
 */
function otherWays(game) {
  const { flags, counting } = gameCalled(game).cover;
  const words = new Words(game);
  return html`<section class="other-ways"><h2>${t("rules.ways")}</h2><ul class="rule-list">
    ${Object.entries({ ...flags, ...(counting && COUNTING) }).map((option) => switchItem(words, option))}
    ${houseRulesOf(gameCalled(game)).length ? ruleItem(icon("hammer"), t("setup.house_rules"), t("rules.house_rules.detail")) : nothing}</ul></section>`;
}

/** @type {import("../../shell/router.js").Route} */
export async function rules(game) {
  const draw = await rulebook(game);
  const title = () => new Words(game).say("title");
  return {
    title,
    draw: () => frame("rules", title(), html`<div class="card">${draw()}${otherWays(game)}</div>`),
  };
}
