/** Getting a seat back on a device that has lost it: one device asks, and another answers. */

import { icon } from "../../art/icons.js";
import { speak } from "../../audio/speech.js";
import { recall, remember } from "../../base/storage.js";
import { atTable } from "../../client/api.js";
import { keepToken } from "../../client/credentials.js";
import { takeSeat } from "../../client/seats.js";
import { button } from "../../controls/buttons.js";
import { attempt, openDialog } from "../../controls/dialogs.js";
import { html } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";

/** @import { Knock } from "../../base/protocol.js" */
/** @import { Words } from "../../words/words.js" */
/** @import { TableUi } from "../ui.js" */

/** @param {Knock} knock */
const keyOf = ({ seat, holder, state }) => `${seat} ${holder} ${state}`;
/** @returns {string[]} What this device has been told of its own knocks, and has put away. */
const seen = () => recall("knocks", []);

/**
 * @param {TableUi} ui
 * @param {number} seat
 */
export async function knock({ position, source }, seat) {
  await takeSeat(position.id, `/seats/${seat}/knocks`, {});
  remember("knocks", []);
  source?.reconnect?.();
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
  /** @type {{key: string, past: AbortController} | null} */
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
    else if (!this.#knocks.map(keyOf).includes(this.#shown.key)) this.#shown.past.abort();
  }

  async #showEach() {
    while (this.#knocks.length && !this.#ui.closed) {
      const [knock] = this.#knocks;
      const shown = { key: keyOf(knock), past: new AbortController() };
      const { signal } = shown.past;
      this.#shown = shown;
      const answer = await (knock.is_yours ? this.#tell(knock, signal) : this.#ask(knock, signal));
      if (signal.aborted || this.#ui.closed) continue;
      this.#knocks = this.#knocks.filter((it) => keyOf(it) !== shown.key);
      if (knock.is_yours) this.#putAway(knock);
      else await attempt(() => answerKnock(knock, answer === "yes"));
    }
    this.#shown = null;
  }

  /**
   * @param {Knock} knock
   * @param {AbortSignal} signal
   */
  #ask(knock, signal) {
    const { words } = this.#ui;
    speak("ask.knock", knock, words);
    return openDialog(
      () => words.say("ask.knock", knock),
      (close) => knockQuestion(knock, words, (isYes) => close(isYes ? "yes" : "no")),
      "question",
      signal,
    );
  }

  /**
   * @param {Knock} knock
   * @param {AbortSignal} signal
   */
  #tell(knock, signal) {
    const isWaiting = knock.state === "waiting";
    const waiting = knock.is_hosts_seat ? "knock.waiting.host" : "seat.asked";
    if (isWaiting && !knock.is_hosts_seat) speak(waiting);
    return openDialog(
      () => t(`knock.${knock.state}`),
      (close) => {
        const detail = this.#ui.words.say(
          isWaiting ? waiting : `knock.${knock.state}.detail`,
          knock,
        );
        return html`<p role="status">${detail}</p>
          ${isWaiting ? html`<b class="knock-number">${knock.number}</b>` : icon(knock.state === "refused" ? "no" : "chair")}
          <div class="row">${button("yes", t("ok"), () => close(""), "go")}</div>`;
      },
      "question",
      signal,
    );
  }

  /** @param {Knock} knock */
  #putAway(knock) {
    const { you, position } = this.#ui.table;
    remember("knocks", [...seen(), keyOf(knock)]);
    // With the token goes the game's place on this device's lists.
    const hasPart = you.host || you.here.length || knock.state === "waiting";
    if (!hasPart && !this.#knocks.length) keepToken(position.id, undefined);
  }
}
