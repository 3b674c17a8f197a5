/** Reads a page's lines aloud in turn, lights each, and leaves room for the child's refrains. */

import { sound } from "../../audio/sound.js";
import { canSpeak, introduce, speak } from "../../audio/speech.js";
import { pause } from "../../controls/motion.js";

/** @import { Line, Reading } from "./story-model.js" */

const MS_A_LETTER = 65;

export class Reader {
  #queue = Promise.resolve();
  #stopped = new AbortController();
  #words;
  #params;
  #show;

  /**
   * @param {import("../../words/words.js").Words} words
   * @param {import("../../base/protocol.js").Params} params
   * @param {(now: Pick<Reading, "lit" | "isChildsTurn">) => unknown} show
   */
  constructor(words, params, show) {
    this.#words = words;
    this.#params = params;
    this.#show = show;
  }

  /**
   * These come after whatever is being read, which is never cut short for them.
   * @param {Line[]} lines
   * @param {(line: Line) => boolean} [isStillWanted]
   */
  read(lines, isStillWanted = () => true) {
    const { signal } = this.#stopped;
    this.#queue = this.#queue.then(async () => {
      if (signal.aborted || !(await introduce([]))) return;
      for (const line of lines)
        if (signal.aborted || (isStillWanted(line) && !(await this.#say(line, signal)))) break;
      if (!signal.aborted) this.#show({ lit: null, isChildsTurn: false });
    });
  }

  stop() {
    this.#stopped.abort();
    this.#stopped = new AbortController();
    this.#queue = Promise.resolve();
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #say({ code, refrain }, signal) {
    if (refrain === "leads") await this.#leaveRoomFor(code);
    if (signal.aborted) return false;
    this.#show({ lit: code, isChildsTurn: false });
    if (!(await speak(code, this.#params, this.#words))) return false;
    if (refrain !== "echoed") return true;
    if (signal.aborted || !(await speak("tale.5.join"))) return false;
    await this.#leaveRoomFor(code);
    return true;
  }

  /** @param {string} code */
  async #leaveRoomFor(code) {
    if (!canSpeak()) return;
    this.#show({ lit: code, isChildsTurn: true });
    sound("chime");
    await pause(this.#words.say(code).length * MS_A_LETTER);
  }
}
