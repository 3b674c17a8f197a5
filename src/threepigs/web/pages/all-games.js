/** The file that holds every game and pig: saving it, and loading it here from any other device. */

import { request } from "../app/api.js";
import { button } from "../app/buttons.js";
import { ownerKey } from "../app/credentials.js";
import { openDialog } from "../app/dialogs.js";
import { saveFile } from "../app/files.js";
import { Refused } from "../app/refused.js";
import { ownersTables } from "../app/table-list.js";
import { explain, t } from "../app/words.js";
import { ownPigs } from "../own/pigs.js";
import { html, nothing } from "../vendor/lit-html.js";

const KIND = "threepigs games";
const FORMAT = 1;
const LARGEST = 50_000_000;
const MOST_NAMED = 10;
/** What is wrong with one game alone. Anything else would stop the rest too. */
const OWN_FAULTS = [404, 409, 410, 413, 422];

export async function saveAllGames() {
  const token = ownerKey();
  const tables = (await ownersTables("")) ?? [];
  const outcome = await oneByOne("all.saving", tables.reverse(), ({ id }) =>
    request("GET", `/tables/${id}/export`, { token }),
  );
  if (!outcome) return;
  const pigs = await ownPigs();
  if (outcome.faults.length)
    await report(t("all.saved", { count: outcome.results.length }), outcome.faults);
  // In ASCII it reads the same whatever an editor or a mail program takes its encoding to be.
  const text = JSON.stringify(
    { kind: KIND, format: FORMAT, games: outcome.results, pigs },
    null,
    1,
  ).replace(/[^\n -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  await saveFile(new File([text], `threepigs-${new Date().toLocaleDateString("sv")}.json`));
}

/** @param {Blob} file */
export async function holdsAllGames(file) {
  return /^\s*\{\s*"/.test(await textOf(file.slice(0, 1000)));
}

/** @param {Blob} file */
export async function loadAllGames(file) {
  const token = ownerKey();
  if (!token) throw new Refused(403, { code: "all.not_owner" });
  const send = (/** @type {string} */ path) => (/** @type {unknown} */ it) =>
    request("POST", path, { body: new Blob([JSON.stringify(it)]), token });
  const { games, pigs } = await contentsOf(file);
  const outcome = await oneByOne("all.loading", games, send("/imports"));
  const more =
    outcome && (await oneByOne("all.loading", pigs, send("/pig-imports"), "all.pig_fault"));
  if (!outcome || !more) return;
  const [added, count] = [outcome, more].map((it) => it.results.filter((it) => it.is_new).length);
  const news = [t("all.loaded", { added, known: outcome.results.length - added })];
  if (pigs.length) news.push(t("all.loaded_pigs", { count }));
  await report(news.join(" "), [...outcome.faults, ...more.faults]);
}

/**
 * @param {Blob} file
 * @returns {Promise<{games: unknown[], pigs: unknown[]}>}
 */
async function contentsOf(file) {
  if (file.size > LARGEST) throw new Refused(413, { code: "all.too_large" });
  const {
    kind,
    format,
    games,
    pigs = [],
  } = await textOf(file)
    .then(JSON.parse)
    .catch(() => ({}));
  if (kind === KIND && format > FORMAT) throw new Refused(422, { code: "all.newer" });
  if (kind !== KIND || ![games, pigs].every(Array.isArray))
    throw new Refused(422, { code: "all.unreadable" });
  return { games, pigs };
}

/**
 * Unlike `Blob.text`, this goes by a byte-order mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((done, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror });
    reader.onload = () => done(String(reader.result));
    reader.readAsText(file);
  });
}

/**
 * Work through the games under a bar that shows how far it has come.
 * @template T
 * @param {string} title
 * @param {T[]} games
 * @param {(game: T) => Promise<any>} work
 * @param {string} [fault]
 * @returns {Promise<{results: any[], faults: string[]} | null>} None if it was called off.
 */
async function oneByOne(title, games, work, fault = "all.fault") {
  const outcome = { results: /** @type {any[]} */ ([]), faults: /** @type {string[]} */ ([]) };
  if (!games.length) return outcome;
  let [done, isOpen, dialog] = [0, true, { close() {}, redraw() {} }];
  const closing = openDialog(
    () => t(title),
    (close, redraw) => {
      dialog = { close, redraw };
      return html`<progress aria-label=${t(title)} max=${games.length || 1} value=${done}></progress>
        <div class="row">${button("no", t("all.stop"), () => close())}</div>`;
    },
    "question",
  ).then(() => {
    isOpen = false;
  });
  try {
    for (const game of games) {
      if (!isOpen) return null;
      try {
        outcome.results.push(await work(game));
      } catch (error) {
        if (!(error instanceof Refused && OWN_FAULTS.includes(error.status))) throw error;
        outcome.faults.push(t(fault, { number: done, reason: explain(error) }));
      }
      done++;
      dialog.redraw();
    }
    return outcome;
  } finally {
    dialog.close();
    await closing;
  }
}

/**
 * @param {string} news
 * @param {string[]} faults
 */
function report(news, faults) {
  const leftOut = html`<p><b>${t("all.left_out", { count: faults.length })}</b></p>
    ${faults.slice(0, MOST_NAMED).map((fault) => html`<p>${fault}</p>`)}`;
  return openDialog(
    () => t("shelf"),
    (close) => html`<p role="status">${news}</p>${faults.length ? leftOut : nothing}
      <div class="row">${button("yes", t("ok"), () => close(), "go")}</div>`,
    "question",
  );
}
