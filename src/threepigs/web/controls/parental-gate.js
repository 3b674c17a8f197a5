/** The grown-ups' gate: three numbers, written in words and never spoken, to tap in order. */

import { times } from "../art/drawing.js";
import { speak } from "../audio/speech.js";
import { Store } from "../base/store.js";
import { html, nothing } from "../vendor/lit-html.js";
import { language, t } from "../words/words.js";
import { closeButton } from "./buttons.js";
import { openDialog } from "./dialogs.js";

const LENGTH = 3;
/** How long it stays open, so that several games can be deleted after one answer. */
const OPEN_MS = 30_000;
/** For a grown-up who cannot read the language that has been chosen. */
const IN_ENGLISH = "one two three four five six seven eight nine";

let passedAt = -Infinity;

export function isGrownUpHere() {
  return Date.now() - passedAt < OPEN_MS;
}

/** No number comes twice, so drumming on one key never passes. */
function riddle() {
  const left = times(9, (n) => n);
  return times(LENGTH, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/** A wrong answer closes it, and the next has other numbers: one blind try in 729 passes. */
export async function askGrownUp() {
  if (isGrownUpHere()) return true;
  const wanted = riddle();
  const keys = new Store({ tapped: /** @type {number[]} */ ([]) });
  const inWords = (/** @type {string} */ names) =>
    wanted.map((n) => names.split(" ")[n]).join(", ");
  speak("say.grown_up");
  const answer = await openDialog(
    () => t("gate"),
    (close) => {
      const { tapped } = keys.now;
      const tap = (/** @type {number} */ n) => {
        const next = keys.set({ tapped: [...keys.now.tapped, n] }).tapped;
        if (next.length === LENGTH) close(next.join());
      };
      return html`${closeButton(close)}<div class="riddle"><p>${t("gate.tap")} <b>${inWords(t("gate.numbers"))}</b></p>
          ${language === "en" ? nothing : html`<p lang="en"><small>${inWords(IN_ENGLISH)}</small></p>`}
          <p role="status"><span class="unseen">${t("gate.so_far", { count: tapped.length })}</span>
            ${times(LENGTH, (n) => html`<i class=${n < tapped.length ? "tapped" : ""}></i>`)}</p></div>
        <div class="keys">${times(9, (n) => html`<button type="button" class="button" @click=${() => tap(n)}>${n + 1}</button>`)}</div>`;
    },
    "gate",
  );
  if (answer === wanted.join()) passedAt = Date.now();
  return isGrownUpHere();
}

/** @param {() => unknown} act Done only once the gate is passed. */
export function forGrownUps(act) {
  return async () => (await askGrownUp()) && act();
}
