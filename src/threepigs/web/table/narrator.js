/** Says what happened and what to do: aloud, in a caption, to screen readers, and by pointing. */

import { canSpeak, hush, speak } from "../audio/speech.js";
import { preferences } from "../base/preferences.js";
import { Store } from "../base/store.js";
import { pause, tempo, unlessHurried } from "../controls/motion.js";
import { html } from "../vendor/lit-html.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { Message } from "../client/coach.js" */
/** @import { TableUi } from "./ui.js" */

const HESITATION_MS = 9000;
const READING_MS = 4500;
/** With no voice to say what to do, the hand is what says it. */
const SILENT_HAND_MS = 1200;
const BIG_MOMENT_MS = 1600;
const LINES_KEPT = 12;

/**
 * A growing caption would shift the board, so longer words get smaller first, down to 14 px.
 * They do so in steps, since each new size of type takes a browser time to prepare.
 * @param {string} text
 */
export function captionStyle(text) {
  return `--crowding:${Math.ceil(Math.sqrt(text.length + 8) * 2) / 2}`;
}

export class Narrator {
  #shown = new Store({ caption: /** @type {Message | null} */ (null), isPointing: false });
  /** @type {Message | null} What to come back to. */
  #prompt = null;
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];
  #log = document.createElement("div");
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#log.className = "unseen";
    this.#log.setAttribute("role", "log");
  }

  /** Whether the hand is out. */
  get isPointing() {
    return this.#shown.now.isPointing;
  }

  draw() {
    const { caption } = this.#shown.now;
    const text = caption ? this.#ui.words.say(caption.code, caption.params) : "";
    const again = () => (this.#prompt ? this.nudge() : this.#speak());
    return html`<p class="caption" data-id="caption" @click=${again}><span .style=${captionStyle(text)}>${text}</span></p>
      ${this.#log}`;
  }

  /**
   * Tell of an event, and leave time to take it in.
   * @param {string} type
   * @param {Params} params
   * @param {number} [ms]
   */
  async tell(type, params, ms = 1300) {
    this.note(type, params);
    // At the quicker speeds there is no time to finish a sentence, so only prompts are spoken.
    const unhurried = ["slow", "normal"].includes(preferences.speed);
    // In a robot's turn only the big moments are spoken.
    const isWorthSaying = tempo === "person" || (tempo === "robot" && ms >= BIG_MOMENT_MS);
    const isSpoken = (unhurried && isWorthSaying) || this.#ui.position.over;
    await Promise.all([pause(ms), isSpoken && unlessHurried(this.#speak(), hush)]);
  }

  /**
   * Caption an event that the board shows too plainly, or too often, to be worth saying aloud.
   * @param {string} type
   * @param {Params} params
   */
  note(type, params) {
    this.rest();
    this.#show({ code: `event.${type}`, params });
  }

  /**
   * Say what to do. A guided game uses the fuller `lesson.CODE` where there is one.
   * @param {Message} prompt
   * @param {boolean} isForYou If not, it is only captioned.
   */
  prompt({ code: name, params }, isForYou) {
    const { position, words } = this.#ui;
    const isGuided = Boolean(position.settings.guided);
    const code = isGuided && words.has(`lesson.${name}`) ? `lesson.${name}` : `prompt.${name}`;
    const asked = { code, params };
    const isRepeated = this.#isShowing(asked);
    this.rest();
    if (!isRepeated) this.#show(asked);
    if (!isForYou) return;
    this.#prompt = asked;
    const saying = !isRepeated && this.#speak();
    this.#point(isGuided);
    this.#after(HESITATION_MS, () => this.nudge());
    this.#after(SILENT_HAND_MS, async () => {
      // A voice may turn out to be silent only once it has been tried.
      if (canSpeak()) await saying;
      if (!canSpeak() && this.#prompt === asked) this.#point();
    });
  }

  /**
   * Give a hint's reason and point the way, or say that the hint is coming.
   * @param {Message} advice
   * @param {boolean} hasMove
   */
  advise({ code, params }, hasMove) {
    this.rest();
    this.#prompt = { code, params };
    this.#point(hasMove);
    if (this.#isShowing(this.#prompt)) return;
    this.#show(this.#prompt);
    // The hint would cut this short.
    if (code !== "hint.thinking") this.#speak();
  }

  /**
   * Caption something and say it, asking for nothing.
   * @param {string} code
   * @param {Params} params
   */
  say(code, params) {
    this.rest();
    this.#show({ code, params });
    this.#speak();
  }

  /**
   * Tell screen readers of something that everyone else can see.
   * @param {string} code
   * @param {Params} params
   */
  announce(code, params) {
    const textContent = this.#ui.words.say(code, params);
    this.#log.append(Object.assign(document.createElement("p"), { textContent }));
    if (this.#log.children.length > LINES_KEPT) this.#log.firstElementChild?.remove();
  }

  /**
   * Say something aside, and then go back to the prompt.
   * @param {string} code
   * @param {Params} [params]
   * @param {number} [ms]
   */
  remark(code, params = {}, ms = READING_MS) {
    this.#show({ code, params });
    this.#speak();
    this.#stopTimers();
    this.#after(ms, () => this.nudge());
    this.#point();
  }

  /** Point, and say again what to do. */
  nudge() {
    if (!this.#prompt || document.querySelector("dialog")) return;
    this.#show(this.#prompt);
    this.#speak();
    this.#point();
  }

  /** The player has acted, so stop prompting. */
  rest() {
    this.#stopTimers();
    this.#prompt = null;
    this.#point(false);
  }

  close() {
    this.rest();
    hush();
  }

  /** @param {Message} message */
  #isShowing(message) {
    return JSON.stringify(message) === JSON.stringify(this.#shown.now.caption);
  }

  #point(isPointing = this.#prompt !== null) {
    if (isPointing !== this.isPointing) this.#shown.set({ isPointing });
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    this.#timers.push(setTimeout(act, ms));
  }

  #stopTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  async #speak() {
    const { caption } = this.#shown.now;
    if (caption && !this.#ui.closed) await speak(caption.code, caption.params, this.#ui.words);
  }

  /** @param {Message} caption */
  #show(caption) {
    this.#shown.set({ caption });
    this.announce(caption.code, caption.params);
  }
}
