/** Stores each thing that a child does to a village, in order, while the page shows it at once. */

import { attempt } from "../../controls/dialogs.js";
import { askOfPigs, ownPigs } from "../../pigs/pigs.js";

/** @import { House, OwnPig } from "../../pigs/pigs.js" */

/** It outlasts the page, so that the next visit finds all that the last one made. */
let queue = Promise.resolve();

export const savedPigs = () => queue.then(ownPigs);

export class Saving {
  #waiting = 0;
  #pig;
  #show;

  /**
   * @param {OwnPig} pig
   * @param {(houses: House[]) => unknown} show Given what is stored, whenever nothing is on its way.
   */
  constructor(pig, show) {
    this.#pig = pig;
    this.#show = show;
  }

  /**
   * @param {string} house
   * @param {{plot?: number, looks?: Record<string, number>}} change
   */
  change(house, change) {
    this.#then(() => askOfPigs("PUT", `/${this.#pig.id}/houses/${house}`, change));
  }

  /** @param {House} house */
  build({ id, game, parts, plot }) {
    this.#then(() =>
      askOfPigs("POST", `/${this.#pig.id}/houses`, { house: id, game, parts, plot }),
    );
  }

  /** Catch up with another tab. */
  refresh() {
    const again = async () =>
      (await ownPigs().catch(() => [])).find(({ id }) => id === this.#pig.id);
    this.#then(async () => (await again()) ?? this.#pig);
  }

  /** @param {() => Promise<OwnPig>} ask */
  #then(ask) {
    this.#waiting++;
    queue = queue.then(async () => {
      try {
        this.#pig = await ask();
      } catch (error) {
        if (!document.querySelector("dialog[open]")) attempt(() => Promise.reject(error));
      }
      if (!--this.#waiting) this.#show(this.#pig.houses);
    });
  }
}
