/** Requests to the server, and the keys that go with them. */

import { keepOwnerKey, keepToken, tokenFor } from "./credentials.js";

/** @import { Params } from "./protocol.js" */

const PATIENCE = 15_000;
const RETRY_MS = [300, 1200];

/** The server's no, or its silence, which has the code `offline`. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{detail?: string, code?: string, params?: Params}} body
   */
  constructor(status, { detail = "", code = "unknown", params = {} }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.params = params;
  }
}

/**
 * @param {string} method
 * @param {string} path Under /api/v1.
 * @param {{body?: Blob | object, token?: string | null, key?: string}} [extras]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, key } = {}) {
  const raw = body instanceof Blob;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  let response;
  let text;
  try {
    const sent = raw ? body : JSON.stringify(body);
    response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: sent,
      signal: giveUp.signal,
    });
    text = await response.text();
  } catch {
    throw new Refused(0, { code: "offline" });
  } finally {
    clearTimeout(timer);
  }
  const answer =
    response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : {};
  if (!response.ok) throw new Refused(response.status, answer);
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
export async function insisting(ask) {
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
export const recordAddress = (id) => `/api/v1/tables/${id}/record?download=true`;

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
  if (code) history.replaceState(null, "", location.pathname);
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
