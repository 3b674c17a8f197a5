/** The heading and corner buttons of the pages around the table. */

import { link } from "../controls/buttons.js";
import { html } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { menuButton } from "./menu.js";

/**
 * @param {string} name
 * @param {string} title
 * @param {unknown} content
 */
export function frame(name, title, content) {
  return html`<div class="page ${name}" data-scrolls>
    <header>${link("home", t("home"), "/", "round")}<h1 tabindex="-1">${title}</h1>${menuButton()}</header>
    <main>${content}</main></div>`;
}
