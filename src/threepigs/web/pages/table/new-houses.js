/** At the end of a game, its houses fly off to the village. */

import { standing } from "../../art/drawing.js";
import { sound } from "../../audio/sound.js";
import { renderNow } from "../../base/render.js";
import { Store } from "../../base/store.js";
import { link } from "../../controls/buttons.js";
import { aloft, animate, isStill, pause, pop } from "../../controls/motion.js";
import { houseDrawing } from "../../pigs/houses.js";
import { housesFrom } from "../../pigs/pigs.js";
import { t } from "../../words/words.js";

const MOST_SHOWN = 6;

export class NewHouses {
  #found = new Store({ built: /** @type {Awaited<ReturnType<typeof housesFrom>>} */ ([]) });

  get areAny() {
    return this.#found.now.built.length > 0;
  }

  /** @param {import("../../base/protocol.js").Position} position */
  async find(position) {
    this.#found.set({ built: await housesFrom(position) });
  }

  link() {
    const [first] = this.#found.now.built;
    return (
      first && link("village", t("village"), `/village/${first.pig.id}`, "round to-village legal")
    );
  }

  /** Each goes from the middle of the window into the link. */
  async send() {
    renderNow();
    const [way, size] = [
      document.querySelector(".to-village"),
      Math.min(innerWidth, innerHeight) / 3,
    ];
    const from = new DOMRect((innerWidth - size) / 2, (innerHeight - size) / 2, size, size);
    for (const { pig, house } of this.#found.now.built.slice(0, MOST_SHOWN)) {
      if (!way?.isConnected || isStill()) return;
      const { x, y, width, height } = way.getBoundingClientRect();
      const end = `${x + (width - innerWidth) / 2}px ${y + (height - innerHeight) / 2}px`;
      const frames = { translate: ["0 0", "0 0", "0 -10%", end], scale: [0, 1.1, 1, 0.25] };
      const drawn = standing("-66 -132 132 132", houseDrawing(house), `pig-${pig.colour}`);
      sound("pop");
      aloft(drawn, from, (sprite) => animate(sprite, frames, 1300)).then(() => pop(way));
      await pause(750);
    }
  }
}
