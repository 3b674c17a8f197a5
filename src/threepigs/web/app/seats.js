/** Taking a seat, and keeping hold of it through lost answers, rematches and cleared storage. */

import { atTable, insisting, isSilence, request } from "./api.js";
import { keepDeviceKey, keepToken, tokens, whenTokensChange } from "./credentials.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, path: "/seats" | "/claims", body: object, key: string}} Sitting */

const IN_THE_COOKIE = 39;

/**
 * Sit down, and keep the token that plays the seat.
 * @param {string} id
 * @param {Sitting["path"]} path
 * @param {object} body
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
    keepToken(id, (await insisting(() => atTable("POST", id, path, body, key))).token);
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

/** Safari clears what a page stored after a week without a visit, but not a server's cookie. */
export async function keepTokensInACookie() {
  function save() {
    const newest = Object.fromEntries(Object.entries(tokens()).slice(-IN_THE_COOKIE));
    const device = recall("device", undefined);
    request("PUT", "/tokens", { body: { tokens: { ...newest, device } } }).catch(() => {});
  }
  if (Object.keys(tokens()).length || recall("device", null)) save();
  else {
    const kept = await request("GET", "/tokens").catch(() => ({ tokens: {} }));
    const { device, ...tables } = kept.tokens;
    if (device) keepDeviceKey(device);
    for (const [id, token] of Object.entries(tables)) keepToken(id, token);
  }
  whenTokensChange(save);
}
