/** The dice game's moves in words and its odds in pictures, for the coach. */

import { standing, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { wolfPortrait } from "../../art/wolf.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { diePicture, plainHouse, tilePicture } from "./art.js";

/** @import { Advised, Message, Odds } from "../../client/coach.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Advised[]} line
 * @param {View} view
 * @returns {Message & {picture: unknown}}
 */
export function describe([move], view) {
  const { kind, material, part, house } = move;
  if (kind === "reroll") {
    const kept = view.faces.filter((face, die) => face !== "wolf" && !move.dice.includes(die));
    if (!kept.length) return { code: "reroll.all", params: {}, picture: icon("die") };
    return { code: kind, params: { kept }, picture: kept.map((face) => diePicture(face)) };
  }
  if (kind === "buy") {
    const picture = tilePicture({ material, part, pot: false });
    return { code: house === null ? "buy.new" : kind, params: move, picture };
  }
  const picture = kind === "blow" ? wolfPortrait : icon(kind === "stop" ? "basket" : "flag");
  return { code: kind, params: move, picture };
}

/** @param {Odds} odds */
export function illustrate({ code, params }) {
  const { material, part = "window", count } = params;
  if (code === "spin_stands") return icon("shield");
  if (code === "next_anything") return icon("basket");
  if (code === "next_house")
    return standing("-37 -90 74 92", plainHouse("straw", ["door", "roof"]), "");
  const picture = code.endsWith("wolves")
    ? times(2, () => diePicture("wolf"))
    : tilePicture({ material, part, pot: false });
  const second = code === "next_two" && {
    material: params.other_material,
    part: params.other_part,
  };
  if (second) return html`${picture}${tilePicture({ ...second, pot: false })}`;
  const twoThrows = code.startsWith("turn") && times(2, () => icon("die"));
  const tag = count ? `−${count}` : twoThrows;
  return html`${picture}${tag ? html`<span class="tag" aria-hidden="true">${tag}</span>` : nothing}`;
}
