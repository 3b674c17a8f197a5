/** Style sheets that only some pages need. */

import { Refused } from "./api.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} href */
export function loadStyles(href) {
  if (!loading.has(href)) loading.set(href, add(href));
  return loading.get(href);
}

/** @param {string} href */
function add(href) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new Refused(0, { code: "offline" }));
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
