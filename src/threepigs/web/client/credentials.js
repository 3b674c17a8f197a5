/** The secrets that this browser holds: a token for each table, one for its pigs, perhaps the owner's. */

import { recall, remember } from "../base/storage.js";
import { hasServer } from "../base/urls.js";

let onChange = () => {};

/** @returns {Record<string, string>} Tokens by table, oldest first. */
export function tokens() {
  return recall("tokens", {});
}

/** @returns {string | null} With no server, every game is this device's own. */
export function ownerKey() {
  return hasServer ? recall("owner", null) : "this device";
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
  if (!hasServer) return;
  const { [id]: _, ...others } = tokens();
  remember("tokens", token ? { ...others, [id]: token } : others);
  onChange();
}

/** @param {() => void} listener */
export function whenTokensChange(listener) {
  onChange = listener;
}

/** @returns {string | null} The secret that leads to this browser's pigs, if it may have any. */
export function deviceKeyIfAny() {
  return ownerKey() ?? recall("device", null);
}

/** @returns {string} The same, made up now if need be. */
export function deviceKey() {
  if (!deviceKeyIfAny()) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    keepDeviceKey(bytes.map((it) => it.toString(16).padStart(2, "0")).join(""));
  }
  return deviceKeyIfAny() ?? "";
}

/** @param {string} key */
export function keepDeviceKey(key) {
  remember("device", key);
  onChange();
}
