/** Style sheets that only some pages need. */

import { Refused } from "./refused.js";
import { asset, hasServer } from "./urls.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name */
export function loadStyles(name) {
  if (!loading.has(name)) loading.set(name, add(asset(name)));
  return loading.get(name);
}

/** @param {string} href */
function add(href) {
  return new Promise((onload, fail) => {
    const onerror = () =>
      fail(new Refused(0, { code: hasServer ? "offline" : "engine.not_fetched" }));
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
