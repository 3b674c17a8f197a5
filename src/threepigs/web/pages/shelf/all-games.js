/** Saving every game and pig to a file, and loading one here from any other device. */

import { Refused } from "../../base/refused.js";
import { Store } from "../../base/store.js";
import { asOwner, everyExport } from "../../client/api.js";
import { ownerKey } from "../../client/credentials.js";
import { button, closeButton } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialogs.js";
import { saveFile } from "../../controls/files.js";
import { everyonesPigs } from "../../pigs/pigs.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { explain, t } from "../../words/words.js";
import { batches, inAscii, read, written } from "./all-games-file.js";

const MOST_NAMED = 10;
/** What is wrong with one game alone. Anything else would stop the rest too. */
const OWN_FAULTS = [404, 409, 410, 413, 422];
/** An upload may be a megabyte. */
const HOUSES_BYTES = 990_000;

export async function saveAllGames() {
  const ids = await everyExport("/exports", (id) => id);
  const outcome = await oneByOne("all.saving", ids, (id) => asOwner("GET", `/tables/${id}/export`));
  if (!outcome) return;
  const games = outcome.results.sort((one, other) => one.updated.localeCompare(other.updated));
  const texts = written({ games, pigs: (await everyonesPigs()).map((it) => it.pig) });
  if (outcome.faults.length) await report(t("all.saved", { count: games.length }), outcome.faults);
  const name = `threepigs-${new Date().toLocaleDateString("sv")}`;
  if (texts.length === 1) await saveFile(new File(texts, `${name}.json`));
  else
    await offerParts(
      texts.map((it, n) => new File([it], `${name}-${n + 1}-of-${texts.length}.json`)),
    );
}

/**
 * A browser allows one download for each tap.
 * @param {File[]} files
 */
function offerParts(files) {
  const saved = new Store(/** @type {Record<string, boolean>} */ ({}));
  return openDialog(
    () => t("all.save"),
    (close) =>
      html`${closeButton(close)}<p>${t("all.parts", { count: files.length })}</p>${files.map(
        (file, n) =>
          button(saved.now[file.name] ? "yes" : "save", t("all.part", { number: n }), async () => {
            await saveFile(file);
            saved.set({ [file.name]: true });
          }),
      )}`,
    "choices",
  );
}

/** @param {Blob} file */
export async function loadAllGames(file) {
  if (!ownerKey()) throw new Refused(403, { code: "all.not_owner" });
  const { games, pigs } = await read(file);
  const outcome = await oneByOne("all.loading", games, (it) => send("/imports", it));
  const more = outcome && (await oneByOne("all.loading", pigs, sendPig, "all.pig_fault"));
  if (!outcome || !more) return;
  const [added, count] = [outcome, more].map((it) => it.results.filter(Boolean).length);
  const news = [t("all.loaded", { added, known: outcome.results.length - added })];
  if (pigs.length) news.push(t("all.loaded_pigs", { count }));
  await report(news.join(" "), [...outcome.faults, ...more.faults]);
}

/**
 * @param {string} path
 * @param {unknown} data
 * @returns {Promise<boolean>} Whether anything was new.
 */
async function send(path, data) {
  return (await asOwner("POST", path, new Blob([JSON.stringify(data)]))).is_new;
}

/** @param {any} pig A large village goes a part at a time. */
async function sendPig(pig) {
  if (!Array.isArray(pig?.houses)) return send("/pig-imports", pig);
  let isNew = false;
  for (const lines of batches(pig.houses.map(inAscii), HOUSES_BYTES))
    if (await send("/pig-imports", { ...pig, houses: JSON.parse(`[${lines}]`) })) isNew = true;
  return isNew;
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
  const [progress, ended] = [new Store({ done: 0 }), new AbortController()];
  const closing = openDialog(
    () => t(title),
    (
      close,
    ) => html`<progress aria-label=${t(title)} max=${games.length} value=${progress.now.done}></progress>
        <div class="row">${button("no", t("all.stop"), () => close())}</div>`,
    "question",
    ended.signal,
  ).then(() => ended.abort());
  try {
    for (const [number, game] of games.entries()) {
      if (ended.signal.aborted) return null;
      try {
        outcome.results.push(await work(game));
      } catch (error) {
        if (!(error instanceof Refused && OWN_FAULTS.includes(error.status))) throw error;
        outcome.faults.push(t(fault, { number, reason: explain(error) }));
      }
      progress.set({ done: number + 1 });
    }
    return outcome;
  } finally {
    ended.abort();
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
