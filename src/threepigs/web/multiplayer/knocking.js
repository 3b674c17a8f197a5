/** Getting a seat back on a device that has lost it: one device asks, and another answers. */

import { atTable } from "../app/api.js";
import { button } from "../app/buttons.js";
import { keepToken } from "../app/credentials.js";
import { attempt, openDialog } from "../app/dialogs.js";
import { takeSeat } from "../app/seats.js";
import { recall, remember } from "../app/storage.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { speak } from "../audio/speech.js";
import { html } from "../vendor/lit-html.js";

/** @import { Knock } from "../app/protocol.js" */
/** @import { Words } from "../app/words.js" */
/** @import { TableUi } from "../table/ui.js" */

/** @param {Knock} knock */
const keyOf = ({ seat, holder, state }) => `${seat} ${holder} ${state}`;
/** @returns {string[]} What this device has been told of its own knocks, and has put away. */
const seen = () => recall("knocks", []);

/**
 * Whether a person's seat lacks its own device at the table.
 * @param {TableUi} ui
 * @param {number} seat
 */
export function isUnattended(ui, seat) {
  const { presence } = ui;
  return ["away", "lent"].includes(presence.status(seat)) || presence.minded.includes(seat);
}

/**
 * @param {TableUi} ui
 * @param {number} seat
 */
export async function knock({ position, presence }, seat) {
  await takeSeat(position.id, `/seats/${seat}/knocks`, {});
  remember("knocks", []);
  presence.socket?.reconnect();
}

/**
 * @param {Knock} knock
 * @param {boolean} isYes
 */
export function answerKnock({ table, seat, holder }, isYes) {
  return atTable("POST", table, `/seats/${seat}/${isYes ? "admissions" : "refusals"}`, { holder });
}

/**
 * @param {Knock} knock
 * @param {Words} words
 * @param {(isYes: boolean) => unknown} answer
 */
export function knockQuestion(knock, words, answer) {
  return html`<p>${words.say("ask.knock.detail", knock)}</p><b class="knock-number">${knock.number}</b>
    <div class="row">${button("no", t("ask.knock.no"), () => answer(false))}
      ${button("phone", t("ask.knock.yes"), () => answer(true), "warm")}</div>`;
}

/** Shows a table's knocks one at a time, each for as long as it is true. */
export class KnockDialogs {
  /** @type {Knock[]} */
  #knocks = [];
  /** @type {{key: string, close: (answer: string) => void} | null} */
  #shown = null;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
  }

  /** @param {Knock[]} knocks All that concern this device. */
  hear(knocks) {
    this.#knocks = knocks.filter((it) => it.state !== "granted" && !seen().includes(keyOf(it)));
    if (!this.#shown) this.#showEach();
    else if (!this.#knocks.map(keyOf).includes(this.#shown.key)) this.#shown.close("past");
  }

  async #showEach() {
    while (this.#knocks.length && !this.#ui.closed) {
      const [knock] = this.#knocks;
      const shown = { key: keyOf(knock), close: (/** @type {string} */ _) => {} };
      this.#shown = shown;
      const answer = await (knock.is_yours ? this.#tell(knock, shown) : this.#ask(knock, shown));
      if (answer === "past" || this.#ui.closed) continue;
      this.#knocks = this.#knocks.filter((it) => keyOf(it) !== shown.key);
      if (knock.is_yours) this.#putAway(knock);
      else await attempt(() => answerKnock(knock, answer === "yes"));
    }
    this.#shown = null;
  }

  /**
   * @param {Knock} knock
   * @param {{close: (answer: string) => void}} shown
   */
  #ask(knock, shown) {
    const { words } = this.#ui;
    speak("ask.knock", knock, words);
    return openDialog(
      () => words.say("ask.knock", knock),
      (close) => {
        shown.close = close;
        return knockQuestion(knock, words, (isYes) => close(isYes ? "yes" : "no"));
      },
      "question",
    );
  }

  /**
   * @param {Knock} knock
   * @param {{close: (answer: string) => void}} shown
   */
  #tell(knock, shown) {
    const isWaiting = knock.state === "waiting";
    const waiting = knock.is_hosts_seat ? "knock.waiting.host" : "seat.asked";
    if (isWaiting && !knock.is_hosts_seat) speak(waiting);
    return openDialog(
      () => t(`knock.${knock.state}`),
      (close) => {
        shown.close = close;
        const detail = this.#ui.words.say(
          isWaiting ? waiting : `knock.${knock.state}.detail`,
          knock,
        );
        return html`<p role="status">${detail}</p>
          ${isWaiting ? html`<b class="knock-number">${knock.number}</b>` : icon(knock.state === "refused" ? "no" : "chair")}
          <div class="row">${button("yes", t("ok"), () => close(""), "go")}</div>`;
      },
      "question",
    );
  }

  /** @param {Knock} knock */
  #putAway(knock) {
    const { you, position } = this.#ui;
    remember("knocks", [...seen(), keyOf(knock)]);
    // With the token goes the game's place on this device's lists.
    const hasPart = you.host || you.here.length || knock.state === "waiting";
    if (!hasPart && !this.#knocks.length) keepToken(position.id, undefined);
  }
}
