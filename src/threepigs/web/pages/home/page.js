/** The first page, which is the child's: a small world, and one way out for grown-ups. */

import { listTables } from "../../client/table-list.js";
import { button } from "../../controls/buttons.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { ownPigsIfAny } from "../../pigs/pigs.js";
import { menuButton, muteButton } from "../../shell/menu.js";
import { go } from "../../shell/router.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { world } from "./world.js";

/**
 * @param {import("../../shell/router.js").Arrival} arrival
 * @param {typeof import("../grown-ups/app.js")} [local] What stands in for a server.
 * @returns {Promise<import("../../shell/router.js").Page>}
 */
export async function home({ says = "say.home" }, local) {
  const [[unfinished], pigs] = await Promise.all([listTables(false, 1), ownPigsIfAny()]);
  const leave = forGrownUps(() => go("/grown-ups"));
  return {
    title: () => "",
    says: () => [says],
    draw: () => html`<main class="first-page"><div class="world">
        <header>${muteButton()}<h1 tabindex="-1">${t("app.title")}</h1>${menuButton()}</header>
        ${world(pigs, unfinished)}
        <div class="row errands">${button("grownUp", t("grown_ups"), leave)}</div></div></main>`,
    open: local?.betweenGames,
  };
}
