/** The board editor's houses, stacks and awards. */

import { times } from "../../../art/drawing.js";
import { icon } from "../../../art/icons.js";
import { portrait } from "../../../art/pigs.js";
import { button } from "../../../controls/buttons.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { awardPicture, housePicture, tilePicture } from "../art.js";
import { flipTop, MATERIALS, seated, setHolder, stacks, tileOf } from "./draft-model.js";
import { box, obstacle, outcome, scored } from "./model.js";
import { tileName } from "./tile-picker.js";

/** @import { Award, Tile } from "../view.js" */
/** @import { Context, Part } from "./editor-view.js" */
/** @import { Model } from "./model.js" */

/** @type {(model: Model, context: Context, seat: number) => unknown} */
export function villageCard(model, { words, pickTiles }, seat) {
  const houses = model.draft.villages[seat].map((house) => house.map(tileOf));
  const [view, game] = [scored(model), outcome(model)];
  const storeys = Math.max(...houses.map((tiles) => tiles.length));
  const sheet = Object.entries(view?.score_sheet[seat] ?? {}).filter(([, points]) => points);
  const won = game.kind === "over" && game.winners.includes(seat);
  const build = () => pickTiles({ seat, house: houses.length, isNew: true });
  /** @type {(tiles: Tile[], house: number) => unknown} */
  const plot = (tiles, house) => html`<button type="button"
    aria-label="${words.say("editor.house", { seat, house })}: ${words.list(tiles.map((tile) => tileName(words, tile)))}"
    @click=${() => pickTiles({ seat, house, isNew: false })}>${housePicture(tiles, storeys)}<small>${house + 1}</small></button>`;
  return html`<section class="card own-village pig-${seat}" data-seat=${seat}>
    <h2>${portrait(seat, won ? "cheering" : "calm")}<span>${words.name(seat)}</span>${won ? icon("crown") : nothing}
      <span class="total ${view ? "" : "stale"}">${icon("star")}${view?.scores[seat] ?? (obstacle(model) ? "?" : "…")}</span></h2>
    <div class="plots">${houses.map(plot)}
      ${button("plus", words.say("editor.new_house", { seat }), build, houses.length ? "round" : "")}</div>
    <small class="sum">${sheet.map(([from, points]) => words.say(`editor.sum.${from}`, { points })).join(" + ") || (houses.length ? "\u00a0" : "")}</small></section>`;
}

/** @type {Part} */
export function stacksCard(model, { words, edit, pickTiles }) {
  const [{ draft }, full] = [model, box(model)];
  /** @param {ReturnType<typeof stacks>[number]} it */
  const stack = ({
    code,
    left,
    top,
    mayFlip,
  }) => html`<button type="button" class=${left ? "" : "gone"}
    data-stack=${code} ?disabled=${!mayFlip} @click=${() => edit(flipTop, code)}
    aria-label=${words.say("editor.stack", { name: tileName(words, top), left })}>${tilePicture(top)}<b>${left}</b></button>`;
  return html`<section class="card"><h2>${words.say("editor.stacks")}</h2>
    <p><small>${words.say("editor.stacks.detail")}</small></p>
    <div class="palette">${full ? stacks(draft, full).map(stack) : nothing}</div>
    <div class="row">${button("bin", `${words.say("editor.blown")} (${draft.blown.length})`, () => pickTiles("blown"), "blown")}</div></section>`;
}

/** @type {Part} */
export function awardsCard(model, { words, edit }) {
  const { options, holders, players } = seated(model.draft);
  if (!options.awards) return nothing;

  /** @type {(material: string, name: string, seat: number | null) => unknown} */
  function holderPicker(material, name, seat) {
    const chosen = holders[material] ?? "";
    const choose = (/** @type {Event} */ { target }) =>
      edit(setHolder, material, /** @type {HTMLSelectElement} */ (target).value);
    const choices = [
      ["", chosen || seat === null ? words.say("editor.by_houses") : words.name(seat)],
      ...times(players, (number) => [String(number + 1), words.name(number)]),
      ["none", words.say("editor.nobody")],
    ];
    return html`<select aria-label=${name} @change=${choose}>${choices.map(
      ([value, label]) =>
        html`<option value=${value} .selected=${value === chosen}>${label}</option>`,
    )}</select>`;
  }

  /** @param {Award} it */
  function line({ award }) {
    const name = words.say(`award.${award}`);
    const material = MATERIALS.find((it) => award === `all_${it}`);
    const now = scored(model)?.awards.find((it) => it.award === award);
    return html`<li data-award=${award}>${awardPicture(award)}<span>${name}
      <small>${now ? words.say(now.seat === null ? "award.open" : "award.won", now) : "…"}</small>${material ? holderPicker(material, name, now?.seat ?? null) : nothing}</span></li>`;
  }

  return html`<section class="card"><h2>${words.say("option.awards")}</h2>
    <ul class="holders">${box(model)?.awards.map(line)}</ul></section>`;
}
