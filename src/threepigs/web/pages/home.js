/** The first page: choose a game, or carry on with one. */

import { button, link } from "../app/buttons.js";
import { ownerKey } from "../app/credentials.js";
import { attempt } from "../app/dialogs.js";
import { games, loadBoard, playerRange } from "../app/games.js";
import { menuButton, muteButton } from "../app/settings.js";
import { local } from "../app/transport.js";
import { addressOf } from "../app/urls.js";
import { t, Words } from "../app/words.js";
import { icon } from "../art/icons.js";
import { figure } from "../art/pigs.js";
import { wolf } from "../art/wolf.js";
import { openLanDialog } from "../multiplayer/lan.js";
import { html, nothing } from "../vendor/lit-html.js";
import { savedGames } from "./saved-games.js";

/** @param {(typeof games)[number]} game */
function box(game) {
  const { name, cover } = game;
  const words = new Words(name);
  return html`<li class="box card" data-game=${name}>
    <a class="lid" href=${addressOf(`/new/${name}`)} @pointerdown=${() => loadBoard(name).catch(() => {})}>${cover.picture}
      <span class="about"><h2>${words.say("title")}</h2><span class="blurb">${words.say("blurb")}</span>
        <span class="players">${icon("child")}${t("players", playerRange(game))}</span></span>
      <span class="button round go">${icon("play")}</span></a>
    <div class="row">${link("hand", t("learn"), `/learn/${name}`, "learn")}
      ${link("book", t("rules"), `/rules/${name}`, "read")}</div></li>`;
}

function serverButtons() {
  const owners = [
    button("wifi", t("lan"), () => attempt(openLanDialog)),
    link("school", t("classroom"), "/classroom"),
  ];
  return [link("phone", t("join"), "/join"), ownerKey() ? owners : nothing];
}

/** @type {import("../app/router.js").Route} */
export async function home() {
  const unfinished = await savedGames(false, 3);
  return {
    title: () => "",
    draw: () => html`<div class="page home ${unfinished.isEmpty() ? "" : "returning"}">
      <header>${muteButton()}
        <div class="title"><div class="cast">${wolf("sneaking")}${figure(2, "worried")}${figure(0, "cheering")}${figure(1, "happy")}</div>
          <h1 tabindex="-1">${t("app.title")}</h1></div>${menuButton()}</header>
      <main>
        <ul class="boxes">${games.map(box)}</ul>
        ${unfinished.isEmpty() ? nothing : html`<section class="unfinished"><h2>${t("carry_on")}</h2>${unfinished.draw()}</section>`}
        <div class="row">${link("shelf", t("shelf"), "/shelf")}${local?.installButton() ?? serverButtons()}</div>
      </main>${local?.smallPrint()}</div>`,
    open: local?.updateIfIdle,
  };
}
