/** What shows when a page cannot. */

import { wolf } from "../art/wolf.js";
import { button, link } from "../controls/buttons.js";
import { html } from "../vendor/lit-html.js";
import { explain, t } from "../words/words.js";

/**
 * @param {unknown} error
 * @returns {import("./router.js").Page}
 */
export function errorPage(error) {
  const reason = explain(error);
  return {
    title: () => t("error.title"),
    draw: () => html`<main class="page error-page"><div class="card">
      ${wolf("tired")}<h1 tabindex="-1">${t("error.title")}</h1><p>${reason}</p>
      <div class="row">${button("undo", t("try_again"), () => location.reload())}${link("home", t("home"), "/", "go")}</div>
    </div></main>`,
  };
}
