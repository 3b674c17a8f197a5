/** What this browser remembers. What cannot be stored is kept in the tab, and tried again. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    return JSON.parse(localStorage.getItem(`threepigs.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  unsaved.set(name, value);
  save();
}

function save() {
  for (const [name, value] of unsaved) {
    try {
      localStorage.setItem(`threepigs.${name}`, JSON.stringify(value));
      unsaved.delete(name);
    } catch {
      // Storage is blocked or full, and a smaller value may still fit.
    }
  }
}

addEventListener("pagehide", save);

/**
 * What lasts through a reload, and no longer.
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recallInTab(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`threepigs.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function rememberInTab(name, value) {
  try {
    sessionStorage.setItem(`threepigs.${name}`, JSON.stringify(value));
  } catch {
    // With storage blocked, a reload starts afresh.
  }
}
