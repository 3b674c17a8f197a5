/** The team game on three sheets: its board, its pieces and spinner, and its rules. */

import { cottagePart } from "../../art/cottages.js";
import { at, CREAM, picture, times } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { PIG_COUNT, pigFigure } from "../../art/pigs.js";
import { spotted } from "../../art/pips.js";
import { arranged, fir, oak } from "../../art/scenery.js";
import { squareArt } from "../../art/squares.js";
import { wheel } from "../../art/wheel.js";
import { wolfFigure } from "../../art/wolf.js";
import { Store } from "../../base/store.js";
import { request } from "../../client/api.js";
import { button, toggle } from "../../controls/buttons.js";
import { looksOf, ownPigsIfAny } from "../../pigs/pigs.js";
import { frame } from "../../shell/frame.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { Words } from "../../words/words.js";
import { site, wheelbarrow, wolfOfKind } from "./art.js";
import { PARTS } from "./view.js";
import { stepAt } from "./wood-model.js";

/** @import { View } from "./view.js" */

/** Both sheets are drawn in quarter millimetres, so that a piece fits its place on the board. */
const [SHEET, HOUSE] = ["0 0 740 980", 1.5];

/** @type {(points: {x: number, y: number}[], width: number) => unknown} */
function road(points, width) {
  const line = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return svg`<path d=${line} stroke-width=${width}/><path d=${line} stroke="#f3dfae" stroke-width=${width - 5}/>`;
}

/** @param {View} view */
function wolfsPath(view) {
  const steps = times(Math.max(...Object.values(view.starts)) + 1, (toGo) => {
    const { x, y } = stepAt(view, toGo);
    return { x: x * 7.4 + 6, y: y * 3.2 - 10 };
  });
  const stones = steps.map(({ x, y }, toGo) => {
    const kind = Object.keys(view.starts).find((it) => view.starts[it] === toGo);
    const sign = !toGo
      ? emblem("village")
      : view.huffing_places.includes(toGo)
        ? emblem("gust")
        : nothing;
    return svg`<g transform=${at(x, y)}><circle r=${sign === nothing ? 21 : 30} fill=${CREAM}/>${sign}
      ${kind ? svg`<g transform=${at(0, -34, 0.6)}>${wolfOfKind(kind)}</g>` : nothing}</g>`;
  });
  return svg`${road(steps, 26)}${stones}`;
}

/** @param {View} view */
function boardSheet(view) {
  const round = (/** @type {number} */ turns) => ({
    x: 370 + 312 * Math.sin(turns * 2 * Math.PI),
    y: 650 - 274 * Math.cos(turns * 2 * Math.PI),
  });
  const squares = view.track.map((kind, n) => {
    const { x, y } = round(n / view.track.length);
    return svg`<g transform=${at(x, y, 1.6)}>${squareArt(kind)}</g>`;
  });
  const houses = Object.keys(view.pieces).map(
    (it, n) => svg`<g transform=${at(222 + 148 * n, 716, HOUSE)}>${site(it, 0)}</g>`,
  );
  return picture(
    SHEET,
    svg`${wolfsPath(view)}${road(
      times(97, (n) => round(n / 96)),
      46,
    )}${squares}${houses}
      <path d="M380 462q40 2 70 18m-12-20l14 22-26 4" stroke-width="6"/>
      ${arranged([
        [fir, 46, 420, 0.8],
        [oak, 690, 420, 0.8],
        [oak, 48, 972, 0.8],
        [fir, 694, 972, 0.8],
      ])}`,
  );
}

/** @type {(drawing: unknown, n: number) => unknown} It folds along its top, and so stands up. */
const standee = (drawing, n) => svg`<g transform=${at(58 + n * 104, 842)}>
  <path d="M-50-130H50V130H-50ZM-50 0H50" stroke-width="1.5" stroke-dasharray="6 6"/>
  ${[0, 180].map((turn) => svg`<g transform="rotate(${turn}) translate(0 120)">${drawing}</g>`)}</g>`;

/**
 * @param {View} view
 * @param {import("../../art/pigs.js").Looks[]} pigs
 */
function piecesSheet(view, pigs) {
  const apart = [
    [-8, 12],
    [8, 12],
    [0, 0],
  ];
  const pieces = Object.keys(view.pieces).flatMap((material, n) =>
    PARTS.map(
      (part, m) =>
        svg`<g transform=${at(140 + 230 * n + apart[m][0], 150 + apart[m][1] * 2, HOUSE)}>${cottagePart(material, part)}</g>`,
    ),
  );
  const figures = [
    svg`<g transform=${at(2, -24, 0.74)}>${wheelbarrow}</g>`,
    svg`<g transform=${at(-8, 0, 0.5)}>${wolfFigure("sneaking")}</g>`,
    ...pigs.map((pig) => svg`<g transform="scale(.68)">${pigFigure(pig, "happy")}</g>`),
  ];
  return html`${picture(SHEET, [pieces, figures.map(standee)])}${wheel(view.wheel, null)}`;
}

/** @param {Words} words */
function rulesSheet(words) {
  const faces = [1, 2, 3].map((pips) =>
    picture(
      "0 0 190 64",
      svg`${arranged([
        [spotted(pips + 3), 32, 32],
        [spotted(pips), 158, 32],
      ])}<path d="M76 32H114M104 22l10 10-10 10" stroke-width="5"/>`,
    ),
  );
  const list = (/** @type {string[]} */ codes) =>
    codes.map((it) => html`<li>${words.say(it)}</li>`);
  return html`<h2>${words.say("title")}</h2><p>${words.say("in_short.houses")}</p>
    <h3>${words.say("paper.before")}</h3><ul>${list(["paper.cut", "paper.start"])}</ul>
    <h3>${words.say("paper.turn")}</h3><ol>${list(["in_short.die", "paper.land", "in_short.huff", "paper.end"])}</ol>
    <h3>${words.say("paper.dice")}</h3><p>${words.say("paper.dice.detail")}</p><div class="equal-faces">${faces}</div><p>${words.say("paper.spinner")}</p>`;
}

/** @returns {Promise<import("../../shell/router.js").Page>} */
export async function paper() {
  const name = "team";
  // Any position has the whole board in it.
  const [lesson, own] = await Promise.all([
    request("GET", `/games/${name}/lesson`),
    ownPigsIfAny(),
  ]);
  const stock = times(PIG_COUNT, (pig) => pig).filter((pig) =>
    own.every(({ colour }) => colour !== pig),
  );
  const [view, pigs] = [lesson.start.view, [...own.map(looksOf), ...stock].slice(0, PIG_COUNT)];
  const [words, chosen] = [new Words(name), new Store({ isOutline: false })];
  const title = () => words.say("paper");
  return {
    title,
    draw: ({ isOutline } = chosen.now) =>
      frame(
        "paper-game",
        title(),
        html`<div class="card print-controls">${toggle("heart", words.say("paper.outline"), words.say("paper.outline.detail"), isOutline, (isOutline) => chosen.set({ isOutline }))}
            ${button("print", words.say("paper.print"), () => print(), "go")}</div>
          <div class="sheets ${isOutline ? "outline" : ""}">
            <section aria-label=${words.say("paper.board")}>${boardSheet(view)}</section>
            <section aria-label=${words.say("paper.pieces")}>${piecesSheet(view, pigs)}</section>
            <section class="paper-rules">${rulesSheet(words)}</section></div>`,
      ),
  };
}
