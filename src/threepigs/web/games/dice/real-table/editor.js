/** The board editor: a real table tapped in, to be scored, asked about or played on from. */

import { times } from "../../../art/drawing.js";
import { PIG_COUNT, portrait } from "../../../art/pigs.js";
import { Refused } from "../../../base/refused.js";
import { setPath } from "../../../base/urls.js";
import { keep, request } from "../../../client/api.js";
import { gameCalled, playerRange } from "../../../client/games.js";
import { button, closeButton, link, oneOf, toggle } from "../../../controls/buttons.js";
import { ask, attempt, openDialog } from "../../../controls/dialogs.js";
import { frame } from "../../../shell/frame.js";
import { go } from "../../../shell/router.js";
import { verdict } from "../../../table/ending.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { explain, t, Words } from "../../../words/words.js";
import { diePicture } from "../art.js";
import { pathWith } from "./address.js";
import { advice } from "./advice.js";
import { Answers, read } from "./asking.js";
import { draftOf, emptyDraft, forgetTheTurn, lineOf, seat } from "./draft.js";
import { SIDES } from "./sides.js";
import { awards, stacks, village } from "./villages.js";

const ROBOT = "level6";

export class Editor {
  words = new Words("dice", /** @type {any} */ (times(PIG_COUNT, (pig) => ({ pig }))));
  draft = emptyDraft();
  answers = new Answers((line) => void (this.unread || setPath(pathWith("board", line))));
  /** @type {unknown} Why the position in the address was not opened. */
  unread = null;
  #isStarting = false;

  changed() {
    this.unread = null;
    forgetTheTurn(this.draft);
    this.answers.about(this.draft);
  }

  /**
   * @param {string} key
   * @param {string} value An empty one leaves the key out.
   */
  set(key, value) {
    const { fields } = this.draft;
    if (value) fields.set(key, value);
    else fields.delete(key);
    for (const other of fields.has("awards") ? [] : fields.keys())
      if (other.startsWith("award.")) fields.delete(other);
    this.changed();
  }

  draw() {
    const { words, draft, answers } = this;
    const line = answers.latest?.position ?? "dice";
    return frame(
      "editor",
      words.say("editor"),
      html`${this.unread ? html`<p class="card fault" role="alert">${words.say("editor.unread")} ${this.#explain(this.unread)}</p>` : nothing}
        <div class="columns"><div>${this.#rules()}${draft.villages.map((_, number) => village(this, number))}
          ${awards(this)}${stacks(this)}</div>
        <div>${this.#dice()}<section class="card verdict" aria-live="polite" aria-busy=${answers.isThinking}>${this.#verdict()}</section>
          <div class="row">${link("spinner", words.say("throwing"), pathWith("throw", line))}
            ${button("bin", words.say("ask.clear.yes"), () => this.#clear())}</div></div></div>`,
    );
  }

  #rules() {
    const { words, draft } = this;
    const game = gameCalled("dice");
    const { low = 0, high = 0 } = playerRange(game);
    /** @type {[number, number][]} */
    const counts = times(high - low + 1, (n) => [low + n, low + n]);
    const resize = (/** @type {number} */ count) => {
      seat(draft, count);
      this.changed();
    };
    return html`<section class="card"><p>${words.say("editor.detail")}</p>${oneOf("players", t("setup.players"), counts, draft.villages.length, resize)}
      ${Object.entries(game.cover.flags).map(([name, picture]) =>
        toggle(picture, words.say(`option.${name}`), "", draft.fields.has(name), (on) =>
          this.set(name, on ? "true" : ""),
        ),
      )}</section>`;
  }

  #dice() {
    const { words, draft } = this;
    /** @type {(key: string, legend: string, labels: unknown[]) => unknown} */
    const numbered = (key, legend, labels) =>
      oneOf(
        key,
        legend,
        labels.map((label, n) => [n + 1, label]),
        Number(draft.fields.get(key) ?? 1),
        (number) => this.set(key, String(number)),
      );
    /** @type {(sides: string[], die: number) => unknown} */
    const column = (sides, die) =>
      oneOf(
        `die-${die}`,
        words.say("editor.die", { die }),
        [...new Set(sides)].map((face) => [
          face,
          html`${diePicture(face)}<span class="unseen">${words.say(`face.${face}`)}</span>`,
        ]),
        draft.faces[die],
        (face) => {
          draft.faces[die] = face;
          this.changed();
        },
      );
    const pigs = draft.villages.map(
      (_, number) => html`${portrait(number)}<span class="unseen">${words.name(number)}</span>`,
    );
    return html`<section class="card">${numbered("turn", words.say("editor.turn"), pigs)}
      <h2>${words.say("editor.dice")}</h2><p><small>${words.say("editor.dice.detail")}</small></p>
      <div class="thrown-dice">${SIDES.map(column)}</div>
      ${numbered("roll", words.say("editor.roll"), [1, 2, 3])}</section>`;
  }

  #verdict() {
    const { words, answers } = this;
    const view = answers.latest?.view;
    if (answers.fault) return html`<p class="fault">${this.#explain(answers.fault)}</p>`;
    if (!view) return html`<p>${t("hint.thinking")}</p>`;
    if (view.phase === "over")
      return html`<h2>${words.say(`ending.${verdict(view.winners)}`, { seats: view.winners })}</h2>`;
    return html`${advice(words, answers.analysis)}
      <div class="row">${button("play", words.say("editor.play"), () => this.#playOn(), "go")}</div>`;
  }

  /** @param {unknown} error */
  #explain(error) {
    const isKnown = error instanceof Refused && this.words.has(`fault.${error.code}`);
    return isKnown ? this.words.say(`fault.${error.code}`, error.params) : explain(error);
  }

  async #clear() {
    if (!(await ask("bin", "clear", this.words))) return;
    this.draft = emptyDraft();
    this.changed();
  }

  async #playOn() {
    const { words, draft } = this;
    const mover = Number(draft.fields.get("turn") ?? 1) - 1;
    const who = await openDialog(
      () => words.say("editor.play"),
      (
        close,
      ) => html`${closeButton(close)}${button("child", words.say("editor.play.together"), () => close("people"))}
        ${button("robot", words.say("editor.play.robots", { seat: mover }), () => close("robots"))}`,
      "choices",
    );
    if (!who || this.#isStarting) return;
    const robots = [...draft.villages.keys()].filter((it) => who === "robots" && it !== mover);
    const headers = [
      `position: ${lineOf(draft, !draft.faces.includes(null))}`,
      ...robots.map((number) => `bot ${number + 1}: ${ROBOT}`),
    ];
    this.#isStarting = true;
    await attempt(async () => {
      const body = new Blob([headers.join("\n")]);
      await go(`/table/${await keep(request("POST", "/records", { body }))}`);
    });
    this.#isStarting = false;
  }
}

/**
 * @param {string} line
 * @returns {Promise<import("../../../shell/router.js").Page>}
 */
export async function board(line) {
  const editor = new Editor();
  try {
    const found = await read(line.includes("=") ? line : "dice turn=1");
    editor.draft = draftOf(found.position, found.view);
    editor.answers.latest = found;
  } catch (error) {
    if (!(error instanceof Refused && error.status === 422)) throw error;
    editor.unread = error;
  }
  return {
    title: () => editor.words.say("editor"),
    draw: () => editor.draw(),
    open: () => void editor.answers.about(editor.draft),
    close: () => void editor.answers.drop(),
  };
}
