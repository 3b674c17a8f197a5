/** All that is not for a child: saved games, other devices, the boxed game and the small print. */

import { ownerKey } from "../../client/credentials.js";
import { games } from "../../client/games.js";
import { button, link } from "../../controls/buttons.js";
import { attempt } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { frame } from "../../shell/frame.js";
import { go } from "../../shell/router.js";
import { openLanDialog } from "../../table/together/lan.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { realTableLinks } from "../real-table.js";
import { savedGames } from "../shelf/saved-games.js";

function serverButtons() {
  const [letIn, teach] = [() => attempt(openLanDialog), () => go("/classroom")].map(forGrownUps);
  const owners = [button("wifi", t("lan"), letIn), button("school", t("classroom"), teach)];
  return [link("phone", t("join"), "/join"), ownerKey() ? owners : nothing];
}

/**
 * @param {string} title
 * @param {Awaited<ReturnType<typeof savedGames>>} list
 */
const section = (title, list) =>
  list.isEmpty()
    ? nothing
    : html`<section class="game-list"><h2>${title}</h2>${list.draw()}</section>`;

/**
 * @param {typeof import("./app.js")} [local] What stands in for a server.
 * @returns {Promise<import("../../shell/router.js").Page>}
 */
export async function grownUps(local) {
  // With no storage there are no lists, and the rest is still of use.
  const unfinished = await savedGames(false, 3);
  const finished = await savedGames(true, 2).catch(() => null);
  return {
    title: () => t("grown_ups"),
    draw: () =>
      frame(
        "grown-ups",
        t("grown_ups"),
        html`<nav class="card errand-list">${link("shelf", t("shelf"), "/shelf")}${local?.installButton() ?? serverButtons()}
            ${games.map(realTableLinks)}</nav>
          ${section(t("carry_on"), unfinished)}${finished ? section(t("review"), finished) : nothing}${local?.smallPrint()}`,
      ),
    open: local?.betweenGames,
  };
}
