/** The board editor's houses, stacks and awards. */

import { icon } from "../../../art/icons.js";
import { portrait } from "../../../art/pigs.js";
import { button } from "../../../controls/buttons.js";
import { html, nothing } from "../../../vendor/lit-html.js";
import { awardPicture, housePicture, tilePicture } from "../art.js";
import { codeOf, MATERIALS } from "./draft.js";
import { pickTiles, tileName } from "./tile-picker.js";

/** @import { Tile, View } from "../view.js" */
/** @import { Editor } from "./editor.js" */

/** @param {View | undefined} view */
function supplyIn(view) {
  return (view?.stacks ?? []).flatMap(({ material, part, left, pots }) => {
    const inTheBox = Number(view?.options.flowerpots[part]);
    return [
      ...(inTheBox < 4 ? [{ tile: { material, part, pot: false }, left: left - pots }] : []),
      ...(inTheBox > 0 ? [{ tile: { material, part, pot: true }, left: pots }] : []),
    ];
  });
}

/**
 * @param {Editor} editor
 * @param {string} title
 * @param {Tile[]} tiles
 * @param {Tile[][]} [village] The one that these are a house of, or will be once there are any.
 */
function open(editor, title, tiles, village) {
  const { draft, words, answers } = editor;
  const place = village?.includes(tiles) ? village.indexOf(tiles) : Number(village?.length);
  const changed = (/** @type {Tile} */ tile) => {
    village?.splice(place, Number(village[place] === tiles), ...(tiles.length ? [tiles] : []));
    // Another tile is now on top of its stack.
    draft.pots = draft.pots.filter((it) => it !== codeOf({ ...tile, pot: false }));
    editor.changed();
  };
  const supply = () => supplyIn(answers.latest?.view);
  pickTiles(words, { title, tiles, isHouse: Boolean(village), supply, changed });
}

/**
 * @param {Editor} editor
 * @param {number} seat
 */
export function village(editor, seat) {
  const { draft, words, answers } = editor;
  const [houses, view] = [draft.villages[seat], answers.latest?.view];
  const storeys = Math.max(...houses.map((tiles) => tiles.length));
  const title = (/** @type {number} */ house) => words.say("editor.house", { seat, house });
  const sheet = Object.entries(view?.score_sheet[seat] ?? {}).filter(([, points]) => points);
  const leads = view?.phase === "over" && view.winners.includes(seat);
  /** @type {(tiles: Tile[], house: number) => unknown} */
  const plot = (tiles, house) => html`<button type="button"
    aria-label="${title(house)}: ${words.list(tiles.map((tile) => tileName(words, tile)))}"
    @click=${() => open(editor, title(house), tiles, houses)}>${housePicture(tiles, storeys)}<small>${house + 1}</small></button>`;
  return html`<section class="card own-village pig-${seat}" data-seat=${seat}>
    <h2>${portrait(seat, leads ? "cheering" : "calm")}<span>${words.name(seat)}</span>${leads ? icon("crown") : nothing}
      <span class="total ${answers.isScored ? "" : "stale"}">${icon("star")}${view?.scores[seat] ?? 0}</span></h2>
    <div class="plots">${houses.map(plot)}
      ${button("plus", words.say("editor.new_house", { seat }), () => open(editor, title(houses.length), [], houses), houses.length ? "round" : "")}</div>
    <small class="sum">${sheet.map(([from, points]) => words.say(`editor.sum.${from}`, { points })).join(" + ")}</small></section>`;
}

/** @param {Editor} editor */
export function stacks(editor) {
  const { draft, words, answers } = editor;
  /** @param {import("../view.js").Stack} it */
  function stack({ material, part, left, pots, top }) {
    const [code, isInDoubt] = [codeOf({ material, part }), pots > 0 && pots < left];
    const tile = { material, part, pot: isInDoubt ? draft.pots.includes(code) : Boolean(top) };
    const flip = () => {
      draft.pots = tile.pot ? draft.pots.filter((it) => it !== code) : [...draft.pots, code];
      editor.changed();
    };
    return html`<button type="button" class=${left ? "" : "gone"} data-stack=${code} ?disabled=${!isInDoubt} @click=${flip}
      aria-label=${words.say("editor.stack", { name: tileName(words, tile), left })}>${tilePicture(tile)}<b>${left}</b></button>`;
  }
  const title = words.say("editor.blown");
  return html`<section class="card"><h2>${words.say("editor.stacks")}</h2>
    <p><small>${words.say("editor.stacks.detail")}</small></p>
    <div class="palette">${answers.latest?.view.stacks.map(stack)}</div>
    <div class="row">${button("bin", `${title} (${draft.blown.length})`, () => open(editor, title, draft.blown), "blown")}</div></section>`;
}

/** @param {Editor} editor */
export function awards(editor) {
  const { draft, words, answers } = editor;
  if (!draft.fields.has("awards")) return nothing;
  /** @param {import("../view.js").Award} it */
  function line({ award, points, seat }) {
    const [key, name] = [award.replace("all_", "award."), words.say(`award.${award}`)];
    const chosen = draft.fields.get(key) ?? "";
    const choose = (/** @type {Event} */ { target }) =>
      editor.set(key, /** @type {HTMLSelectElement} */ (target).value);
    const holders = [
      ["", chosen || seat === null ? words.say("editor.by_houses") : words.name(seat)],
      ...draft.villages.map((_, number) => [String(number + 1), words.name(number)]),
      ["none", words.say("editor.nobody")],
    ];
    const picker = html`<select aria-label=${name} @change=${choose}>${holders.map(
      ([value, label]) =>
        html`<option value=${value} .selected=${value === chosen}>${label}</option>`,
    )}</select>`;
    return html`<li data-award=${award}>${awardPicture(award)}<span>${name}
      <small>${answers.isScored && points ? words.say(seat === null ? "award.open" : "award.won", { points, seat }) : "…"}</small>${key === award ? nothing : picker}</span></li>`;
  }
  // Until it is known who was first, the rules have no answer.
  const unknown = MATERIALS.map((it) => ({
    award: `all_${it}`,
    points: 0,
    seat: null,
    settled: false,
  }));
  const all = answers.latest?.view.awards.length ? answers.latest.view.awards : unknown;
  return html`<section class="card"><h2>${words.say("option.awards")}</h2>
    <ul class="holders">${all.map(line)}</ul></section>`;
}
