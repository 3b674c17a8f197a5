/** Where a model is kept. Whoever makes a store is its one owner, and shows others only `now`. */

import { scheduleRender } from "./render.js";

/** @template Model Plain data, which is replaced and never changed in place. */
export class Store {
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  get now() {
    return this.#model;
  }

  /**
   * @template {unknown[]} Details
   * @param {(model: Model, ...details: Details) => Model} action One of the model's functions.
   * @param {Details} details
   */
  change(action, ...details) {
    const next = action(this.#model, ...details);
    if (next !== this.#model) scheduleRender();
    this.#model = next;
    return next;
  }

  /** @param {Partial<Model>} fields For a change with no rule to it. */
  set(fields) {
    return this.change((model) => ({ ...model, ...fields }));
  }
}
