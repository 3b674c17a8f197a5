/**
 * Addresses. A server has one for each page. A file host knows only `index.html`, in any folder, so
 * there a page's path follows `#`.
 */

/** Where Python is, in a site that runs it for itself. */
export const pyodideFolder = document.querySelector("meta[name=pyodide]")?.getAttribute("content");

export const hasServer = !pyodideFolder;

/** @param {string} path A page's, such as `/shelf`. */
export function addressOf(path) {
  return hasServer ? path : `#${path}`;
}

/** @param {{pathname: string, hash: string}} [address] */
export function pathOf({ pathname, hash } = location) {
  return hasServer ? pathname : hash.startsWith("#/") ? hash.slice(1) : "/";
}

/**
 * Change the address, and not the page.
 * @param {string} path
 * @param {boolean} [replace] Otherwise Back returns to the old one.
 */
export function setPath(path, replace = true) {
  history[replace ? "replaceState" : "pushState"](null, "", addressOf(path));
}

/** @param {string} name A file under `web/` or `assets/`. */
export function asset(name) {
  return new URL(`../${name}`, import.meta.url).href;
}
