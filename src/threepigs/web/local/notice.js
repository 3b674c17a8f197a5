/** The line over every page that says when Python is waking, or cannot run or store the games. */

import { overlays } from "../base/render.js";
import { Store } from "../base/store.js";
import { t } from "../words/words.js";

const PATIENCE_MS = 500;

const line = Object.assign(document.createElement("p"), { className: "notice" });
line.setAttribute("role", "status");
document.body.prepend(line);

const notice = new Store({ waiting: 0, trouble: "" });

overlays.add(() => {
  const { waiting, trouble } = notice.now;
  const text = waiting ? t("engine.waking") : trouble ? t(`error.${trouble}`) : "";
  if (text !== line.textContent) line.textContent = text;
  line.classList.toggle("waking", waiting > 0);
});

export const isEngineInTrouble = () => notice.now.trouble.startsWith("engine.");

/** @param {string} [trouble] Its code. None takes it away. */
export function showTrouble(trouble = "") {
  if (trouble !== notice.now.trouble) notice.set({ trouble });
}

/** @param {Promise<unknown>} waking */
export async function whileWaking(waking) {
  const count = (/** @type {number} */ more) => notice.set({ waiting: notice.now.waiting + more });
  const timer = setTimeout(() => {
    count(1);
    waking.finally(() => count(-1)).catch(() => {});
  }, PATIENCE_MS);
  await waking.finally(() => clearTimeout(timer));
}
