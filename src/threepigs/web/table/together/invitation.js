/** A table's link, QR code and short code, or the reason that it has none. */

import { Store } from "../../base/store.js";
import { atTable } from "../../client/api.js";
import { linkField } from "../../controls/copy-link.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { lanPrompt } from "./lan.js";

export class Invitation {
  /** @type {Store<{link?: string | null, place_code?: string}>} */
  #known = new Store({});
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  async load() {
    this.#known.set(await atTable("GET", this.#id, "/invitation"));
  }

  /** @param {boolean} hasRoom Whether a seat is open. */
  draw(hasRoom = true) {
    const { link } = this.#known.now;
    if (link === undefined) return nothing;
    if (!link) return lanPrompt(() => this.load());
    return html`<div class="invitation">${this.card(hasRoom)}${linkField(link)}</div>`;
  }

  /** The part that is worth printing. */
  card(hasRoom = true) {
    const { link, place_code: code } = this.#known.now;
    if (!link) return nothing;
    const { host } = new URL(link);
    // The query only makes the browser fetch a new picture when the address has changed.
    const qr = `/api/v1/tables/${this.#id}/qr.svg?${encodeURIComponent(host)}`;
    const typed = html`<p>${t("invite.type")} <b class="address">${host}/join</b></p>
      <p class="code" translate="no"><span>${code?.slice(0, 3)}</span> <span>${code?.slice(3)}</span></p>`;
    return html`<img class="qr" src=${qr} alt=${t("invite.qr")} />
      <div class="ways"><p class="scan">${t(hasRoom ? "invite.scan" : "invite.watch")}</p>${typed}</div>`;
  }
}
