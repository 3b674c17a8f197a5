/** Finding a table by its short code. */

import { devices } from "../art/devices.js";
import { icon } from "../art/icons.js";
import { Store } from "../base/store.js";
import { request } from "../client/api.js";
import { frame } from "../shell/frame.js";
import { go } from "../shell/router.js";
import { html } from "../vendor/lit-html.js";
import { explain, t } from "../words/words.js";

const CODE_LENGTH = 6;

/** @type {import("../shell/router.js").Route} */
export function join() {
  const form = new Store({ code: "", failure: /** @type {unknown} */ (null) });

  /** @param {Event} event */
  async function find(event) {
    event.preventDefault();
    try {
      const { id } = await request("POST", "/invitations", { body: { code: form.now.code } });
      await go(`/table/${id}`, { replace: true });
    } catch (failure) {
      form.set({ failure });
    }
  }

  /** @param {Event} event */
  function typed(event) {
    const code = /** @type {HTMLInputElement} */ (event.target).value;
    form.set({ code, failure: null });
    if (code.replace(/[^\p{L}\p{N}]/gu, "").length === CODE_LENGTH) find(event);
  }

  return {
    title: () => t("join"),
    open: () => document.querySelector("input")?.focus(),
    draw: () =>
      frame(
        "join",
        t("join"),
        html`<form class="card" @submit=${find}>${devices}
          <label>${t("join.code")}<input type="text" class="code" maxlength="12" autocomplete="off"
            autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go"
            aria-invalid=${form.now.failure !== null} aria-describedby="failure" @input=${typed} /></label>
          <p id="failure" role="alert">${form.now.failure ? explain(form.now.failure) : ""}</p>
          <button class="button go main">${icon("play")}<span class="label">${t("join.go")}</span></button></form>`,
      ),
  };
}
