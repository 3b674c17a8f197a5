/** The licences of all that the app carries. A home-screen app has no way back from a plain file. */

import { icon } from "../../art/icons.js";
import { Refused } from "../../base/refused.js";
import { asset } from "../../base/urls.js";
import { closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** `scripts/site/licences.py` begins each part so. */
const HEADING = /^#### /m;

/** @param {string} part A title on the first line, and then paragraphs. */
function drawPart(part) {
  const [title, ...paragraphs] = part.trim().split(/\n\s*\n/);
  return html`<details lang="en"><summary><b>${title}</b>${icon("forward")}</summary>
    ${paragraphs.map((it) => html`<p>${it}</p>`)}</details>`;
}

export async function openLicences() {
  const response = await fetch(asset("LICENSES.txt")).catch(() => null);
  if (!response?.ok) throw new Refused(501, { code: "engine.not_fetched" });
  const parts = (await response.text()).split(HEADING).slice(1);
  await openDialog(
    () => t("licences"),
    (close) =>
      html`${closeButton(close)}<p>${t("licences.about")}</p><div>${parts.map(drawPart)}</div>`,
    "wide licences",
  );
}
