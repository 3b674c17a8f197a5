/** The bookshelf: finished games, and a way in for records from elsewhere. */

import { icon } from "../../art/icons.js";
import { figure } from "../../art/pigs.js";
import { Refused } from "../../base/refused.js";
import { hasServer } from "../../base/urls.js";
import { atTable, keep, request } from "../../client/api.js";
import { deviceKey, ownerKey } from "../../client/credentials.js";
import { button } from "../../controls/buttons.js";
import { attempt } from "../../controls/dialogs.js";
import { forGrownUps } from "../../controls/parental-gate.js";
import { frame } from "../../shell/frame.js";
import { go } from "../../shell/router.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { adoptPig } from "./adoption.js";
import { loadAllGames, saveAllGames } from "./all-games.js";
import { holdsAllGames } from "./all-games-file.js";
import { savedGames } from "./saved-games.js";

const LARGEST_RECORD = 1_000_000;

/** @param {File} file */
async function openRecord(file) {
  if (file.size > LARGEST_RECORD) throw new Refused(413, { code: "too_large" });
  const id = await keep(request("POST", "/records", { body: file, token: deviceKey() }));
  const { over } = await atTable("GET", id, "/summary");
  await go(`/${over ? "shelf" : "table"}/${id}`);
}

/** @param {File} file */
async function openRules(file) {
  if (file.size > LARGEST_RECORD) throw new Refused(413, { code: "too_large" });
  const { game, options } = await request("POST", "/rules", { body: file });
  await go(`/new/${game}`, { rules: options });
}

/** @param {File} file A mail program may have added to its name. */
const holdsRules = (file) => /\.toml\b/i.test(file.name);

const adopt = forGrownUps(() => attempt(adoptPig));

/** @type {import("../../shell/router.js").Route} */
export async function shelf() {
  const finished = await savedGames(true, 12);

  /** @param {Event} event */
  function chosen({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    attempt(async () =>
      (await holdsAllGames(file))
        ? loadAllGames(file).finally(finished.reload)
        : (holdsRules(file) ? openRules : openRecord)(file),
    );
  }

  return {
    title: () => t("shelf"),
    says: () => ["say.shelf"],
    draw: () =>
      frame(
        "shelf",
        t("shelf"),
        html`${finished.isEmpty() ? html`<div class="card empty">${figure(3)}<p>${t("shelf.empty")}</p></div>` : finished.draw()}
          <div class="row"><label class="button file">${icon("open")}${t("shelf.open")}
            <input type="file" @change=${chosen} /></label>
            ${ownerKey() ? button("save", t("all.save"), () => attempt(saveAllGames)) : nothing}
            ${ownerKey() && hasServer ? button("village", t("adopt"), adopt) : nothing}</div>`,
      ),
  };
}
