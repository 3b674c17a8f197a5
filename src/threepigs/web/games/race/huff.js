/** The wolf's visit to a player's houses. */

import { wolf } from "../../art/wolf.js";
import { aloft, animate, paced, pause, wobble } from "../../controls/motion.js";
import { render } from "../../vendor/lit-html.js";

/** @import { TableUi } from "../../table/ui.js" */

/**
 * He comes up beside something, fills his chest, and blows.
 * @param {TableUi} ui
 * @param {string} selector
 * @param {Promise<unknown>} cry He holds his breath until this has been said.
 */
export async function huffAt(ui, selector, cry) {
  const house = ui.boxOf(selector);
  if (!house || !paced(1)) return cry;
  const size = Math.max(100, Math.min(innerWidth, innerHeight) * 0.24);
  const fromRight = house.left < size * 0.8;
  const x = fromRight ? house.right + size * 0.1 : house.left - size * 1.1;
  const y = Math.max(0, house.bottom - size);
  await aloft(wolf("inhaling"), new DOMRect(Math.max(0, x), y, size, size), async (sprite) => {
    if (fromRight) sprite.style.transform = "scaleX(-1)";
    ui.sound("huff");
    await Promise.all([animate(sprite, { scale: [0.7, 1.08, 1] }, 850), cry]);
    render(wolf("blowing"), sprite);
    ui.sound("puff");
    wobble(ui.find(selector));
    await pause(850);
  });
}
