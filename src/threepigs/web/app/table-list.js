/** Which saved games this browser can find. */

import { atTable, Refused, request } from "./api.js";
import { keepOwnerKey, ownerKey, tokens } from "./credentials.js";

/** @import { Summary } from "./protocol.js" */

const PAGE = 200;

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
  const token = ownerKey();
  if (!token) return null;
  /** @type {Summary[]} */
  const found = [];
  try {
    while (found.length < limit) {
      const wanted = Math.min(PAGE, limit - found.length);
      const path = `/tables?${filter}&limit=${wanted}&offset=${found.length}`;
      const page = await request("GET", path, { token });
      found.push(...page);
      if (page.length < wanted) break;
    }
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== "bad_token") throw error;
    keepOwnerKey(null);
    return null;
  }
  return found;
}

async function ownTables() {
  const asked = Object.keys(tokens()).map((id) =>
    atTable("GET", id, "/summary").catch((error) => {
      // The token stays: another data folder may be answering at this address today.
      if (error.status !== 404) throw error;
    }),
  );
  /** @type {Summary[]} */
  const found = (await Promise.all(asked)).filter(Boolean);
  return found.sort((one, other) => other.updated.localeCompare(one.updated));
}
