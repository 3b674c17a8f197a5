/** The first page: a small world, and below it what grown-ups need. */

import { ownerKey } from "../../client/credentials.js";
import { games } from "../../client/games.js";
import { button, link } from "../../controls/buttons.js";
import { attempt } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { ownPigsIfAny } from "../../pigs/pigs.js";
import { menuButton, muteButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { openLanDialog } from "../../table/together/lan.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { realTableLinks } from "../real-table.js";
import { savedGames } from "../shelf/saved-games.js";
import { world } from "./world.js";

function serverButtons() {
  const [letIn, teach] = [() => attempt(openLanDialog), () => go("/classroom")].map(forGrownUps);
  const owners = [button("wifi", t("lan"), letIn), button("school", t("classroom"), teach)];
  return [link("phone", t("join"), "/join"), ownerKey() ? owners : nothing];
}

/**
 * @param {import("../../shell/router.js").Arrival} arrival
 * @param {typeof import("./grown-ups.js")} [local] What stands in for a server.
 * @returns {Promise<import("../../shell/router.js").Page>}
 */
export async function home({ says = "say.home" }, local) {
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
