/** The licences of all that the app carries. A home-screen app has no way back from a plain file. */

import { closeButton } from "../app/buttons.js";
import { openDialog } from "../app/dialogs.js";
import { Refused } from "../app/refused.js";
import { asset } from "../app/urls.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { html } from "../vendor/lit-html.js";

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
