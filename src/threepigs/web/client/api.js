/** Requests to the API, and the keys that go with them. */

import { Refused } from "../base/refused.js";
import { pathOf, setPath } from "../base/urls.js";
import { keepOwnerKey, keepToken, ownerKey, tokenFor } from "./credentials.js";
import { transport } from "./transport.js";

/** @import { Extras } from "./transport.js" */

const RETRY_MS = [300, 1200];
const EXPORTS_AT_ONCE = 200;

/**
 * @param {string} method
 * @param {string} path Under /api/v1.
 * @param {Extras} [extras]
 * @returns {Promise<any>}
 */
export async function request(method, path, extras = {}) {
  const [status, answer] = await transport.send(method, path, extras);
  if (status >= 400) throw new Refused(status, answer);
  return answer;
}

/**
 * A request about one table, with this browser's key to it.
 * @param {string} method
 * @param {string} id
 * @param {string} [path]
 * @param {object} [body]
 * @param {string} [key]
 */
export function atTable(method, id, path = "", body = undefined, key = undefined) {
  const token = method === "GET" ? null : tokenFor(id);
  return request(method, `/tables/${encodeURIComponent(id)}${path}`, { body, token, key });
}

/**
 * A request that only the owner may make. A key that no longer works is forgotten.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function asOwner(method, path, body) {
  try {
    return await request(method, path, { body, token: ownerKey() });
  } catch (error) {
    if (!(error instanceof Refused) || error.status !== 401) throw error;
    keepOwnerKey(null);
    throw new Refused(403, { code: "not_owner" });
  }
}

/**
 * The whole of a list that is in the order of its ids, and so stays in order while it is read.
 * @param {string} path
 * @param {(item: any) => string} idOf
 */
export async function everyExport(path, idOf) {
  const found = [];
  for (;;) {
    const after = found.length ? idOf(found.at(-1)) : "";
    const page = await asOwner("GET", `${path}?limit=${EXPORTS_AT_ONCE}&after=${after}`);
    if (!page.length) return found;
    found.push(...page);
  }
}

/**
 * Keep the token of a table that is being made.
 * @param {Promise<{id: string, token: string}>} making
 */
export async function keep(making) {
  const { id, token } = await making;
  keepToken(id, token);
  return id;
}

/**
 * Ask again while there is no answer. Only for what is safe to repeat.
 * @template T
 * @param {() => Promise<T>} ask
 * @returns {Promise<T>}
 */
export async function withRetries(ask) {
  for (const wait of RETRY_MS) {
    try {
      return await ask();
    } catch (error) {
      if (!isSilence(error)) throw error;
    }
    await new Promise((done) => setTimeout(done, wait));
  }
  return ask();
}

/**
 * Whether a request may have been carried out all the same. A proxy answers 502 or 504 for it.
 * @param {unknown} error
 */
export function isSilence(error) {
  return error instanceof Refused && [0, 502, 504].includes(error.status);
}

/**
 * Stop a game where it is and count, however fast its players are moving.
 * @param {string} id
 * @returns {Promise<void>}
 */
export async function finishTable(id) {
  const { seq, over } = await atTable("GET", id);
  if (over) return;
  await atTable("POST", id, "/finish", { seq }).catch((error) =>
    error.code === "stale" ? finishTable(id) : Promise.reject(error),
  );
}

/** @param {string} id */
export async function deleteTable(id) {
  await atTable("DELETE", id);
  keepToken(id, undefined);
}

/**
 * Take a one-time code out of the address, so that it is neither kept nor passed on.
 * @param {string} name
 */
export function codeInAddress(name) {
  const code = new URLSearchParams(location.hash.slice(1)).get(name);
  if (code) setPath(pathOf());
  return code;
}

/** Swap the one-time code in the address that `threepigs` opens for the owner's key. */
export async function claimOwnership() {
  const code = codeInAddress("owner");
  if (!code) return;
  // A used code is no loss: the browser that used it has the key, and any other can still play.
  const answer = await request("POST", "/owner", { body: { code } }).catch(() => null);
  if (answer) keepOwnerKey(answer.key);
}
