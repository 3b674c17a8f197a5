/** The line over every page that says when Python is waking, or cannot run or store the games. */

import { overlays, redraw } from "../base/render.js";
import { t } from "../words/words.js";

const PATIENCE_MS = 500;

const line = Object.assign(document.createElement("p"), { className: "notice" });
line.setAttribute("role", "status");
document.body.prepend(line);

let waiting = 0;
/** @type {string | undefined} */
export let trouble;

overlays.add(() => {
  const text = waiting ? t("engine.waking") : trouble ? t(`error.${trouble}`) : "";
  if (text !== line.textContent) line.textContent = text;
  line.classList.toggle("waking", waiting > 0);
});

/** @param {string} [code] None takes it away. */
export function showTrouble(code) {
  if (code === trouble) return;
  trouble = code;
  redraw();
}

/** @param {Promise<unknown>} waking */
export async function whileWaking(waking) {
  let shown = 0;
  const timer = setTimeout(() => {
    waiting += ++shown;
    redraw();
  }, PATIENCE_MS);
  await waking.finally(() => {
    clearTimeout(timer);
    waiting -= shown;
    if (shown) redraw();
  });
}
