/** Which saved games this browser can find. */

import { Refused } from "../base/refused.js";
import { recall, remember } from "../base/storage.js";
import { asOwner, request } from "./api.js";
import { ownerKey, tokenFor, tokens } from "./credentials.js";
import { latestGame } from "./seats.js";

/** @import { Summary } from "../base/protocol.js" */

const PAGE = 1000;

/**
 * The newest tables that this browser may open: every one for the owner, otherwise its own.
 * @param {boolean} over
 * @param {number} limit
 * @returns {Promise<Summary[]>}
 */
export async function listTables(over, limit) {
  // A classroom's games in play have a page of their own.
  const everything = await ownersTables(over ? "over=true" : "over=false&classroom=false", limit);
  return everything ?? (await ownTables()).filter((table) => table.over === over).slice(0, limit);
}

/**
 * @param {string} filter
 * @param {number} [limit]
 * @returns {Promise<Summary[] | null>} None unless this browser is the owner's.
 */
export async function ownersTables(filter, limit = Infinity) {
  if (!ownerKey()) return null;
  /** @type {Summary[]} */
  const found = [];
  try {
    while (found.length < limit) {
      const wanted = Math.min(PAGE, limit - found.length);
      const path = `/tables?limit=${wanted}&offset=${found.length}&${filter}`;
      const page = await asOwner("GET", path);
      found.push(...page);
      if (page.length < wanted) break;
    }
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== "not_owner") throw error;
    return null;
  }
  return found;
}

/**
 * Take a game off this browser's lists. Its token stays, so its link still leads to the seat.
 * @param {string} id
 */
export function unlist(id) {
  remember("unlisted", [...unlisted(), id]);
}

/** @returns {string[]} */
function unlisted() {
  return recall("unlisted", []);
}

/**
 * @param {string} id
 * @returns {Promise<Summary>}
 */
export function summaryOf(id) {
  return request("GET", `/tables/${encodeURIComponent(id)}/summary`, { token: tokenFor(id) });
}

/** With any rematch that was called while this browser was away. */
async function ownTables() {
  const wanted = new Set([...Object.keys(tokens()), ...unlisted()]);
  /** @type {(id: string) => Promise<Summary[]>} */
  async function withLatest(id) {
    const table = await summaryOf(id).catch(passOver);
    const latest =
      table && wanted.has(table.latest ?? id) ? id : await latestGame(id).catch(passOver);
    const isNew = latest && !wanted.has(latest) && wanted.add(latest);
    return [...(table ? [table] : []), ...(isNew ? await withLatest(latest) : [])];
  }
  const hidden = unlisted();
  const found = (await Promise.all(Object.keys(tokens()).map(withLatest))).flat();
  return found
    .filter(({ id }) => !hidden.includes(id))
    .sort((one, other) => other.updated.localeCompare(one.updated));
}

/**
 * A table that is gone or damaged costs only itself. Its token stays: another data folder may be
 * answering at this address today.
 * @param {Refused} error
 */
function passOver(error) {
  if (![404, 410].includes(error.status)) throw error;
  return undefined;
}
