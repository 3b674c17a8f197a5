/** Says what happened and what to do: aloud, in a caption, to screen readers, and by pointing. */

import { canSpeak, hush } from "../audio/speech.js";
import { preferences } from "../base/preferences.js";
import { Store } from "../base/store.js";
import { pause, tempo } from "../controls/motion.js";
import { html } from "../vendor/lit-html.js";
import { modeOf } from "./model.js";
import { Voice } from "./voice.js";

/** @import { Params } from "../base/protocol.js" */
/** @import { Message } from "../client/coach.js" */
/** @import { TableUi } from "./ui.js" */

const HESITATION_MS = 9000;
const READING_MS = 4500;
/** With no voice to say what to do, the hand is what says it. */
const SILENT_HAND_MS = 1200;
/** The same, once a child has heard a prompt so often that it is no longer said. */
const KNOWN_HAND_MS = 4000;
const BIG_MOMENT_MS = 1600;
/** News is not told later than this, or twice this for a big moment. */
const STALE_MS = 1800;
const LINES_KEPT = 12;

/** At the quicker speeds there is no time to finish a sentence, so only prompts are spoken. */
const isUnhurried = () => ["slow", "normal"].includes(preferences.speed);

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
  /** @type {Message | null} The prompt as it is being said, which a tap cuts short. */
  #spokenPrompt = null;
  #hasCalled = false;
  #stopListening = () => {};
  #voice;
  #ui;

  /** @param {TableUi} ui */
  constructor(ui) {
    this.#ui = ui;
    this.#voice = new Voice(ui);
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
   * Tell of an event, and leave time to see it. Only a lesson or an ending waits for the words, and a
   * tap ends that.
   * @param {string} type
   * @param {Params} params
   * @param {number} [ms]
   */
  async tell(type, params, ms = 900) {
    this.note(type, params);
    const [{ table, position }, isBig] = [this.#ui, ms >= BIG_MOMENT_MS];
    // In a robot's turn only the big moments are spoken.
    const isSpoken =
      (isUnhurried() && (tempo === "person" || (tempo === "robot" && isBig))) || position.over;
    const news = { code: `event.${type}`, params };
    const line = isSpoken && (isBig ? news : this.#voice.forThisChild(news, "news"));
    const until = performance.now() + STALE_MS * (isBig ? 2 : 1);
    const isHeardOut = table.kind === "lesson" || position.over;
    const said = line && this.#voice.soon(line, () => isHeardOut || performance.now() < until);
    await Promise.all([pause(ms), isHeardOut && said && this.#untilTapped(said)]);
  }

  /**
   * Say something at once, such as a number as it is counted.
   * @param {string} type
   * @param {Params} params
   */
  exclaim(type, params) {
    this.note(type, params);
    if (isUnhurried()) this.#speak();
  }

  /**
   * Say something with no caption, if there is soon a gap for it.
   * @param {string} code
   * @param {Params} [params]
   */
  chipIn(code, params = {}) {
    const until = performance.now() + STALE_MS * 2;
    if (isUnhurried()) this.#voice.soon({ code, params }, () => performance.now() < until);
  }

  /** The next prompt here is the first of a turn. */
  turnPassed() {
    this.#hasCalled = false;
  }

  /** Stop waiting for the end of a sentence. */
  moveOn() {
    this.#stopListening();
  }

  /** @param {Promise<unknown>} said */
  async #untilTapped(said) {
    await new Promise((done) => {
      this.#stopListening = () => done(hush());
      said.then(done);
    });
    this.#stopListening = () => {};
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
    if (isRepeated) this.#spokenPrompt = null;
    this.rest();
    if (!isRepeated) this.#show(asked);
    if (!isForYou) return;
    this.#prompt = asked;
    const saying = !isRepeated && this.#ask(asked);
    this.#point(isGuided);
    this.#after(HESITATION_MS, () => this.nudge());
    if (saying === null) this.#after(KNOWN_HAND_MS, () => this.#point());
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
    this.#voice.cut(this.#spokenPrompt);
    this.#prompt = this.#spokenPrompt = null;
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
    if (caption) await this.#voice.now(caption);
  }

  /**
   * A turn begins with its pig's colour.
   * @param {Message} asked
   * @returns {Promise<void> | null} Its first words, or nothing if the child knows it by heart.
   */
  #ask(asked) {
    const { table } = this.#ui;
    const line = this.#voice.forThisChild(asked, "prompt");
    const [seat, isWanted] = [table.view.turn, () => this.#prompt === asked];
    const isFirst = table.kind === "live" && !this.#hasCalled && modeOf(table) === "choosing";
    this.#hasCalled ||= isFirst;
    const called = isFirst && this.#voice.soon({ code: "say.call", params: { seat } }, isWanted);
    this.#spokenPrompt = line;
    const said = line && this.#voice.soon(line, isWanted);
    return said && (called || said);
  }

  /** @param {Message} caption */
  #show(caption) {
    this.#shown.set({ caption });
    this.announce(caption.code, caption.params);
  }
}
