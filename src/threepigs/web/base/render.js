/** When the pages are drawn: once for any run of changes, before the browser next paints. */

import { untranslated } from "./translator.js";

/** As long as a piece stirs. */
const LONGEST_HOLD_MS = 260;

/** @type {(() => void) | undefined} */
let drawPage;
let isDue = false;
let holds = 0;

/** @type {Set<() => void>} Whatever lies over the page, and is drawn again with it. */
export const overlays = new Set();

/** @param {() => void} draw The router's. Until it has a page, nothing is drawn. */
export function drawPageWith(draw) {
  drawPage = draw;
  scheduleRender();
}

/** Only for `store.js`: a page is drawn because its model has changed, and for no other reason. */
export function scheduleRender() {
  if (!isDue) queueMicrotask(() => holds || renderNow());
  isDue = true;
}

/** Draw any change that is waiting. An effect needs this before it measures or focuses the result. */
export function renderNow() {
  if (!isDue) return;
  isDue = false;
  if (!drawPage) return;
  untranslated(() => {
    drawPage?.();
    for (const draw of overlays) draw();
  });
}

/**
 * Let the next frame show a quick answer to a tap, and draw the whole page once there is more to it.
 * @param {Promise<unknown>} news
 */
export function holdRenderUntil(news) {
  holds++;
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(() => news.then(done)));
    setTimeout(done, LONGEST_HOLD_MS);
  }).then(() => --holds || renderNow());
}
