/** The owner of the board editor's model. It keeps the address and the core's answers up with it. */

import { Refused } from "../../../base/refused.js";
import { Store } from "../../../base/store.js";
import { poll } from "../../../client/coach.js";
import { EMPTY, villagesIn } from "./draft-model.js";
import { boxLine, draftOf, lineOf } from "./line-model.js";
import { awaits, edit, hear, isFinal, keyOf, opened, reading, unanswered } from "./model.js";

/** @import { Draft } from "./draft-model.js" */
/** @import { Answer, Model, Question } from "./model.js" */

/** @typedef {(question: Question) => Promise<any>} Ask */

/**
 * @param {Promise<unknown>} asking
 * @returns {Promise<Answer>}
 */
async function answerOf(asking) {
  try {
    return { body: await asking };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { failure: { status: error.status, code: error.code, params: error.params } };
  }
}

/**
 * The model for an address. The core is asked to rewrite a line that someone has typed.
 * @param {string} line
 * @param {Ask} ask
 * @returns {Promise<Model>}
 */
export async function load(line, ask) {
  let draft = draftOf(line);
  if (!draft) {
    const { body, failure } = await answerOf(ask(reading(line)));
    if (failure) return opened(EMPTY, failure);
    draft = /** @type {Draft} */ (draftOf(body.position, villagesIn(body.view)));
  }
  const question = reading(boxLine(draft));
  const box = await answerOf(ask(question));
  if (box.failure && isFinal(box.failure)) return opened(EMPTY, box.failure);
  return hear(opened(draft), question, box);
}

export class Editor {
  #store;
  #effects;
  /** @type {Set<string>} */
  #onTheirWay = new Set();
  #isOpen = false;

  /**
   * @param {Model} model
   * @param {{ask: Ask, edited: (line: string) => void}} effects
   */
  constructor(model, effects) {
    this.#store = new Store(model);
    this.#effects = effects;
  }

  get now() {
    return this.#store.now;
  }

  open() {
    this.#isOpen = true;
    this.#askTheRest();
  }

  close() {
    this.#isOpen = false;
  }

  /**
   * @template {unknown[]} Details
   * @param {(model: Model, ...details: Details) => Model} action
   * @param {Details} details
   */
  change(action, ...details) {
    if (!this.#isOpen) return;
    const before = this.now.draft;
    const { draft } = this.#store.change(action, ...details);
    if (draft !== before) this.#effects.edited(lineOf(draft));
    this.#askTheRest();
  }

  /**
   * @template {unknown[]} Details
   * @param {(draft: Draft, ...details: Details) => Draft} change
   * @param {Details} details
   */
  edit(change, ...details) {
    this.change((model) => edit(model, change, ...details));
  }

  #askTheRest() {
    for (const question of unanswered(this.now))
      if (!this.#onTheirWay.has(keyOf(question))) this.#ask(question);
  }

  /** @param {Question} question */
  async #ask(question) {
    const isWanted = () => this.#isOpen && awaits(this.now, question);
    this.#onTheirWay.add(keyOf(question));
    const answer = await answerOf(poll(() => this.#effects.ask(question), isWanted));
    this.#onTheirWay.delete(keyOf(question));
    this.change((model) => (answer.body === null ? model : hear(model, question, answer)));
  }
}
