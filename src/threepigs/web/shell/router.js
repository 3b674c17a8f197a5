/** Which page an address shows. Moving between pages never reloads, so sound stays unlocked. */

import { hush, introduce } from "../audio/speech.js";
import { Refused } from "../base/refused.js";
import { drawPageWith, renderNow } from "../base/render.js";
import { Store } from "../base/store.js";
import { pathOf, setPath } from "../base/urls.js";
import { nothing, render } from "../vendor/lit-html.js";
import { t } from "../words/words.js";
import { keepAwake } from "./wake-lock.js";

/**
 * @typedef {object} Page
 * @property {() => string} title
 * @property {() => unknown} draw
 * @property {() => string} [look] A class for the whole document. Asking with `:has()` instead
 *   would search a board again at every tap.
 * @property {() => (string | import("../words/words.js").Message)[]} [says] The messages to say on arriving.
 * @property {() => boolean} [awake] Whether to keep the screen on.
 * @property {() => void} [drawn] Called after each drawing.
 * @property {() => void} [open] Called once the page is showing.
 * @property {() => void} [close]
 * @property {() => Promise<boolean> | undefined} [mayLeave] Asks, if leaving needs asking about.
 */

/**
 * What the last page passes to the next. `since` is the `seq` from which to animate a table, and
 * `part` is whatever follows the name in the address. `says` is a greeting in place of the usual.
 * With `isLookingBack`, a finished table is shown and not its rematch.
 * @typedef {{since?: number, moves?: number, part?: string, says?: string, isLookingBack?: boolean, rules?: import("../base/protocol.js").Params}} Arrival
 */
/** @typedef {(name: string, arrival: Arrival) => Page | Promise<Page>} Route */

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {Record<string, Route>} */
let routes = {};
/** @type {(error: unknown) => Page} */
let onError;
const shown = new Store({ page: /** @type {Page | null} */ (null), path: "" });
let visits = 0;
/** @type {Promise<boolean> | undefined} */
let asking;

function draw() {
  const { page } = shown.now;
  if (!page) return;
  render(page.draw(), root);
  document.documentElement.className = page.look?.() ?? "";
  keepAwake(page.awake?.() ?? false);
  document.title = [page.title(), t("app.title")].filter(Boolean).join(" · ");
  page.drawn?.();
}

/**
 * @param {string} path
 * @param {Arrival & {replace?: boolean}} [arrival]
 */
export function go(path, arrival = {}) {
  setPath(path, arrival.replace ?? false);
  return show(arrival);
}

/** @param {Arrival} [arrival] */
async function show(arrival = {}) {
  const visit = ++visits;
  const [, first, name, part] = pathOf().split("/");
  let next;
  try {
    const route = routes[`/${first}${name ? "/*" : ""}${part ? "/*" : ""}`];
    if (!route) throw new Refused(404, { code: "no_page" });
    next = await route(name, { ...arrival, part });
  } catch (error) {
    next = onError(error);
  }
  if (visit !== visits) return;
  shown.now.page?.close?.();
  hush();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("air")?.replaceChildren();
  shown.set({ page: next, path: pathOf() });
  render(nothing, root);
  drawPageWith(draw);
  renderNow();
  scrollTo(0, 0);
  if (visit > 1) root.querySelector("h1")?.focus();
  if (next.says) introduce(next.says());
  next.open?.();
}

/** A swipe or the Back button has already changed the address, so put it back while asking. */
async function travel() {
  // A one-time code is read as the page loads.
  if (/^#\w+=/.test(location.hash)) return location.reload();
  const [destination, { page, path }] = [pathOf(), shown.now];
  if (asking) return setPath(path, false);
  asking = destination === path ? undefined : page?.mayLeave?.();
  if (!asking) return show();
  setPath(path, false);
  const agreed = await asking;
  asking = undefined;
  if (agreed) await go(destination, { replace: true });
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || elsewhere || link.origin !== location.origin) return;
  event.preventDefault();
  go(pathOf(link));
}

/**
 * @param {Record<string, Route>} pages By address, with `*` for a name.
 * @param {(error: unknown) => Page} errorPage The page for one that could not be opened.
 */
export function start(pages, errorPage) {
  routes = pages;
  onError = errorPage;
  addEventListener("popstate", travel);
  addEventListener("click", follow);
  return show();
}
