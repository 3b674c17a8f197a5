/** What a speech engine may be given. On Android it can be a service on the internet. */

import { tidyName } from "../base/names.js";
import { t, Words } from "../words/saying.js";

/** Such as 12, a chance of >99, or the space c4. */
const FIGURE = /^[<>a-z-]?[\d.]+$/;

/** Only the catalogues' words and figures, and so nothing that anyone has typed. */
export class SpokenWords extends Words {
  /** @param {Words} shown Its people go by their pigs' colours, and so do robots with typed names. */
  constructor({ game, seats }) {
    super(
      game,
      seats.map((seat) => ({
        ...seat,
        name: tidyName(seat.name) || !seat.bot ? t("pig_by_colour", seat) : null,
      })),
    );
  }

  /** @param {unknown} value */
  literal(value) {
    return FIGURE.test(String(value)) ? String(value) : "";
  }
}
