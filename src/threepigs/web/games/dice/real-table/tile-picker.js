/** The dialog in which a house is put together, or the tiles that the wolf took are listed. */

import { icon } from "../../../art/icons.js";
import { button, closeButton } from "../../../controls/buttons.js";
import { openDialog } from "../../../controls/dialogs.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { t } from "../../../words/words.js";
import { tilePicture } from "../art.js";
import { codeOf, PARTS } from "./draft.js";

/** @import { Words } from "../../../words/words.js" */
/** @import { Tile } from "../view.js" */

/**
 * @typedef {object} Heap
 * @property {string} title
 * @property {Tile[]} tiles It is changed in place.
 * @property {boolean} isHouse
 * @property {() => {tile: Tile, left: number}[]} supply Each kind of tile that the game has.
 * @property {(tile: Tile) => void} changed
 */

/**
 * @param {Words} words
 * @param {Tile} tile
 */
export const tileName = (words, tile) => words.say(tile.pot ? "tile.with_pot" : "tile", tile);

/**
 * @param {Words} words
 * @param {Heap} heap
 */
export function pickTiles(words, { title, tiles, isHouse, supply, changed }) {
  const has = (/** @type {string} */ part) => tiles.some((tile) => tile.part === part);
  const fits = (/** @type {Tile} */ { part }) =>
    !isHouse || part === "window" || (!has(part) && (part === "door" || tiles.length > 0));

  /** @param {Tile} tile */
  function add(tile) {
    tiles.push(tile);
    if (isHouse) tiles.sort((one, other) => PARTS.indexOf(one.part) - PARTS.indexOf(other.part));
    changed(tile);
  }

  /** @param {number} level */
  function remove(level) {
    const [tile] = tiles.splice(level, 1);
    if (isHouse && tiles[0]?.part === "roof") tiles.pop();
    changed(tile);
  }

  /** @type {(tile: Tile, level: number) => unknown} */
  const laid = (tile, level) => html`<li><button type="button" @click=${() => remove(level)}
    aria-label=${words.say("editor.remove", { name: tileName(words, tile) })}>${tilePicture(tile)}${icon("no")}</button></li>`;

  /** @param {{tile: Tile, left: number}} kind */
  const offered = ({ tile, left }) => html`<button type="button" data-tile=${codeOf(tile)}
    aria-label=${tileName(words, tile)} ?disabled=${!left || !fits(tile)} @click=${() => add(tile)}>${tilePicture(tile)}</button>`;

  return openDialog(
    () => title,
    (close) => html`${closeButton(close)}
      <div class="laid">${tiles.length ? html`<ul>${tiles.map(laid)}</ul>` : nothing}
        ${tiles.length ? nothing : html`<p>${words.say("editor.tap_tiles")}</p>`}</div>
      <div class="palette" .style=${`--across:${supply().length / 3}`}>${supply().map(offered)}</div>
      <div class="row">${button("yes", t("ok"), () => close(), "go")}</div>`,
    "tile-picker",
  );
}
