/** The first page: a small world, and below it what grown-ups need. */

import { button, link } from "../app/buttons.js";
import { ownerKey } from "../app/credentials.js";
import { attempt } from "../app/dialogs.js";
import { games } from "../app/games.js";
import { forGrownUps } from "../app/gate.js";
import { go } from "../app/router.js";
import { menuButton, muteButton } from "../app/settings.js";
import { local } from "../app/transport.js";
import { t } from "../app/words.js";
import { openLanDialog } from "../multiplayer/lan.js";
import { ownPigsIfAny } from "../own/pigs.js";
import { html, nothing } from "../vendor/lit-html.js";
import { world } from "../world/world.js";
import { realTableLinks } from "./real-table.js";
import { savedGames } from "./saved-games.js";

function serverButtons() {
  const [letIn, teach] = [() => attempt(openLanDialog), () => go("/classroom")].map(forGrownUps);
  const owners = [button("wifi", t("lan"), letIn), button("school", t("classroom"), teach)];
  return [link("phone", t("join"), "/join"), ownerKey() ? owners : nothing];
}

/** @type {import("../app/router.js").Route} */
export async function home(_, { says = "say.home" }) {
  const [unfinished, pigs] = await Promise.all([savedGames(false, 3), ownPigsIfAny()]);
  return {
    title: () => "",
    says: () => [says],
    draw: () => html`<main class="first-page"><div class="world">
        <header>${muteButton()}<h1 tabindex="-1">${t("app.title")}</h1>${menuButton()}</header>
        ${world(pigs, unfinished.latest())}
        <div class="row errands">${link("shelf", t("shelf"), "/shelf")}${local?.installButton() ?? serverButtons()}</div></div>
      <div class="below">${unfinished.isEmpty() ? nothing : html`<section class="unfinished"><h2>${t("carry_on")}</h2>${unfinished.draw()}</section>`}
        <div class="row">${games.map(realTableLinks)}</div>${local?.smallPrint()}</div></main>`,
    open: local?.openFirstPage,
  };
}
