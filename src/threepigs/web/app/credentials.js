/** The secrets that this browser holds: a token for each of its tables, and perhaps the owner's key. */

import { recall, remember } from "./storage.js";

/** @returns {Record<string, string>} Tokens by table, oldest first. */
export function tokens() {
  return recall("tokens", {});
}

/** @returns {string | null} */
export function ownerKey() {
  return recall("owner", null);
}

/** @param {string | null} key */
export function keepOwnerKey(key) {
  remember("owner", key);
}

/**
 * @param {string} id
 * @returns {string | null}
 */
export function tokenFor(id) {
  return tokens()[id] ?? ownerKey();
}

/**
 * @param {string} id
 * @param {string | undefined} token None forgets the table.
 */
export function keepToken(id, token) {
  const { [id]: _, ...others } = tokens();
  remember("tokens", token ? { ...others, [id]: token } : others);
}

/**
 * A table's tokens are just as good at its rematch.
 * @param {string} id
 * @param {string} rematch
 */
export function passTokenOn(id, rematch) {
  keepToken(rematch, tokens()[rematch] ?? tokens()[id]);
}
