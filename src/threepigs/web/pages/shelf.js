/** The bookshelf: finished games, and a way in for records from elsewhere. */

import { atTable, keep, Refused, request } from "../app/api.js";
import { attempt } from "../app/dialogs.js";
import { go } from "../app/router.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { figure } from "../art/pigs.js";
import { html } from "../vendor/lit-html.js";
import { frame } from "./frame.js";
import { savedGames } from "./saved-games.js";

const LARGEST_RECORD = 1_000_000;

/** @param {HTMLInputElement} input */
async function openRecord(input) {
  const [file] = input.files ?? [];
  input.value = "";
  if (!file) return;
  if (file.size > LARGEST_RECORD) throw new Refused(413, { code: "too_large" });
  const id = await keep(request("POST", "/records", { body: file }));
  const { over } = await atTable("GET", id, "/summary");
  await go(`/${over ? "shelf" : "table"}/${id}`);
}

/** @type {import("../app/router.js").Route} */
export async function shelf() {
  const finished = await savedGames(true, 12);
  const chosen = (/** @type {Event} */ { target }) =>
    attempt(() => openRecord(/** @type {HTMLInputElement} */ (target)));
  return {
    title: () => t("shelf"),
    draw: () =>
      frame(
        "shelf",
        t("shelf"),
        html`${finished.isEmpty() ? html`<div class="card empty">${figure(3)}<p>${t("shelf.empty")}</p></div>` : finished.draw()}
          <div class="row"><label class="button file">${icon("open")}${t("shelf.open")}
            <input type="file" @change=${chosen} /></label></div>`,
      ),
  };
}
