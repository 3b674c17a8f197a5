/** Questions and menus that sit over a page. */

import { icon } from "../art/icons.js";
import { speak } from "../audio/speech.js";
import { overlays } from "../base/render.js";
import { ignoreRepeat } from "../input/repeated-taps.js";
import { html, render } from "../vendor/lit-html.js";
import { explain, t, Words } from "../words/words.js";
import { button } from "./buttons.js";

/** @import { IconName } from "../art/icons.js" */

let opened = 0;

/**
 * @param {() => string} title
 * @param {(close: (answer?: string) => void) => unknown} view
 * @param {string} [classes]
 * @param {AbortSignal} [signal] Closes it, with no answer.
 * @returns {Promise<string>} The answer that it closed with.
 */
export function openDialog(title, view, classes = "", signal = undefined) {
  const dialog = document.createElement("dialog");
  const id = `dialog-${++opened}`;
  const close = (answer = "") => {
    ignoreRepeat();
    dialog.close(answer);
  };
  const draw = () =>
    render(html`<div class="sheet"><h2 id=${id}>${title()}</h2>${view(close)}</div>`, dialog);
  dialog.className = classes;
  dialog.setAttribute("aria-labelledby", id);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  document.body.append(dialog);
  signal?.addEventListener("abort", () => dialog.open && close());
  overlays.add(draw);
  draw();
  ignoreRepeat();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      overlays.delete(draw);
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Ask before doing something. No comes first, so that it is what Enter answers.
 * @param {IconName} picture
 * @param {string} question Its messages are `ask.QUESTION`, `.detail`, `.yes` and `.no`.
 * @param {Words} [words]
 * @param {import("../base/protocol.js").Params} [params]
 */
export async function ask(picture, question, words = new Words(), params = {}) {
  const say = (part = "") => words.say(`ask.${question}${part}`, params);
  speak(`ask.${question}`, params, words);
  const answer = await openDialog(
    say,
    (close) => html`${icon(picture)}<p>${say(".detail")}</p><div class="row">
      ${button("no", say(".no"), () => close())}
      ${button(picture, say(".yes"), () => close("yes"), "warm")}</div>`,
    "question",
  );
  return answer === "yes";
}

/**
 * Do something that needs the server, and say so if it could not be done.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  ignoreRepeat();
  try {
    await work();
  } catch (error) {
    speak("error.title");
    await openDialog(
      () => t("error.title"),
      (close) => html`<p role="alert">${explain(error)}</p>
        <div class="row">${button("yes", t("ok"), () => close(), "go")}</div>`,
      "question",
    );
  }
}
