/** The dialog in which a house is put together, or the tiles that the wolf took are listed. */

import { icon } from "../../../art/icons.js";
import { button, closeButton } from "../../../controls/buttons.js";
import { html } from "../../../vendor/lit-html.js";
import { t } from "../../../words/words.js";
import { tilePicture } from "../art.js";
import { tileOf } from "./draft-model.js";
import { addTile, palette, picked, removeTile } from "./model.js";
import { whoWasFirst } from "./notices.js";

/** @import { Words } from "../../../words/words.js" */
/** @import { Tile } from "../view.js" */

/**
 * @param {Words} words
 * @param {Tile} tile
 */
export const tileName = (words, tile) => words.say(tile.pot ? "tile.with_pot" : "tile", tile);

/**
 * @param {import("./model.js").Model} model
 * @param {import("./editor-view.js").Context} context
 * @param {() => void} close
 */
export function tilePicker(model, context, close) {
  const { words, change } = context;
  const [tiles, kinds] = [picked(model).map(tileOf), palette(model)];

  /** @type {(tile: Tile, level: number) => unknown} */
  const laid = (
    tile,
    level,
  ) => html`<li><button type="button" @click=${() => change(removeTile, level)}
    aria-label=${words.say("editor.remove", { name: tileName(words, tile) })}>${tilePicture(tile)}${icon("no")}</button></li>`;

  /** @param {{code: string, isOffered: boolean}} kind */
  const offered = ({ code, isOffered }) => html`<button type="button" data-tile=${code}
    aria-label=${tileName(words, tileOf(code))} ?disabled=${!isOffered} @click=${() => change(addTile, code)}>${tilePicture(tileOf(code))}</button>`;

  return html`${closeButton(close)}
    <div class="laid">${tiles.length ? html`<ul>${tiles.map(laid)}</ul>` : html`<p>${words.say("editor.tap_tiles")}</p>`}</div>
    <div class="palette" .style=${`--across:${Math.ceil(kinds.length / 3)}`}>${kinds.map(offered)}</div>
    <div class="row">${button("yes", t("ok"), () => close(), "go")}</div>
    ${whoWasFirst(model, context)}`;
}
