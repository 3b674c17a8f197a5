/** Taking a seat, and keeping hold of it through lost answers, rematches and cleared storage. */

import { recall, remember } from "../base/storage.js";
import { atTable, isSilence, request, withRetries } from "./api.js";
import {
  deviceKey,
  keepDeviceKey,
  keepToken,
  tokenFor,
  tokens,
  whenTokensChange,
} from "./credentials.js";

/** @typedef {{id: string, path: string, body: {own?: string} & Record<string, unknown>, key: string}} Sitting */

const IN_THE_COOKIE = 39;

/**
 * Sit down or ask to, and keep the token that plays the seat.
 * @param {string} id
 * @param {string} path
 * @param {Sitting["body"]} body
 */
export function takeSeat(id, path, body) {
  const before = unanswered(id);
  const key =
    before?.path === path ? before.key : crypto.getRandomValues(new Uint32Array(5)).join();
  return send({ id, path, body, key });
}

/**
 * Ask again for a seat whose answer never came.
 * @param {string} id
 */
export async function finishSittingDown(id) {
  const sitting = unanswered(id);
  if (sitting) await send(sitting);
}

/** @param {string} id */
function unanswered(id) {
  const sitting = recall("sitting", /** @type {Sitting | null} */ (null));
  return sitting?.id === id ? sitting : null;
}

/** @param {Sitting} sitting Its key makes it safe to repeat. */
async function send(sitting) {
  const { id, path, body, key } = sitting;
  remember("sitting", sitting);
  try {
    const extras = { body, key, token: body.own ? deviceKey() : tokenFor(id) };
    keepToken(id, (await withRetries(() => request("POST", `/tables/${id}${path}`, extras))).token);
    remember("sitting", null);
  } catch (error) {
    if (!isSilence(error)) remember("sitting", null);
    throw error;
  }
}

/**
 * The game now at a table's place. A token from any earlier game there is just as good at it.
 * @param {string} id
 * @returns {Promise<string>}
 */
export async function latestGame(id) {
  /** @type {{tables: string[], latest: string}} */
  const { tables, latest } = await atTable("GET", id, "/place");
  const held = tokens();
  const token = tables.flatMap((it) => held[it] ?? []).pop();
  if (token && !held[latest]) keepToken(latest, token);
  return latest;
}

/**
 * Safari clears what a page stored after a week without a visit, and a full store takes nothing
 * new. A server's cookie outlasts both.
 */
export async function keepTokensInACookie() {
  function save() {
    const newest = Object.fromEntries(Object.entries(tokens()).slice(-IN_THE_COOKIE));
    const device = recall("device", undefined);
    request("PUT", "/tokens", { body: { tokens: { ...newest, device } } }).catch(() => {});
  }
  const kept = await request("GET", "/tokens").catch(() => null);
  const { device, ...tables } = kept?.tokens ?? {};
  if (device && !recall("device", null)) keepDeviceKey(device);
  for (const [id, token] of Object.entries(tables)) if (!tokens()[id]) keepToken(id, token);
  if (kept && (Object.keys(tokens()).length || recall("device", null))) save();
  whenTokensChange(save);
}
