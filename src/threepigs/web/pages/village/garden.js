/** One house from near by: to go into, to dress up, to build on, or to blow down. */

import { at, picture, times } from "../../art/drawing.js";
import { emblem } from "../../art/icons.js";
import { pile } from "../../art/materials.js";
import { pigFigure } from "../../art/pigs.js";
import { arranged, bush, cloud, daisy, fir, oak, tuft } from "../../art/scenery.js";
import { wolfFigure } from "../../art/wolf.js";
import { actor, scene, spot } from "../../controls/puppets.js";
import { buildingOf, houseDrawing } from "../../pigs/houses.js";
import { materialOf, materialsOf } from "../../pigs/houses-model.js";
import { looksOf } from "../../pigs/pigs.js";
import { nothing, svg } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { isDown } from "./model.js";
import { ornamentsOf } from "./ornaments.js";

/** @import { Pose } from "../../controls/puppets.js" */
/** @import { House, OwnPig } from "../../pigs/pigs.js" */
/** @import { Village } from "./model.js" */

/** @type {[number, number]} */
export const SIZE = [360, 360];
const [X, Y] = [216, 318];

export const BACKDROP = svg`<g stroke="none"><path d="M-900-900H1300V1200H-900Z" fill="#c9ecf8"/>
  <path d="M-900 230H-140Q20 160 180 220T520 200H1300V1200H-900Z" fill="#c9e8b0"/>
  <path d="M-900 280H-80Q180 236 440 280H1300V1200H-900Z" fill="#a8d77e"/></g>
  ${arranged([
    [cloud, 100, 70, 0.7],
    [cloud, 330, -20, 0.8],
    [cloud, -130, 60],
    [cloud, 500, 90, 0.7],
    [oak, -70, 296, 1.5],
    [fir, -170, 290, 1.3],
    [fir, 430, 296, 1.5],
    [oak, 530, 300, 1.3],
    [bush, 40, 430, 1.2],
    [daisy, 310, 400, 1.4],
    [tuft, 150, 390, 1.3],
    [daisy, -20, 350, 1.3],
    [tuft, 400, 346, 1.3],
  ])}`;
const PATH = svg`<path d="M-14 0H14Q4 40 50 160H-30Q-26 40-14 0Z" fill="#f3dfae" stroke="#dcc089"/>`;
const SITE = svg`<path d="M-36 0V-52H36V0ZM-42-52L0-96L42-52" fill="#fff" fill-opacity=".4" stroke-width="1.5" stroke-dasharray="2 5" opacity=".7"/>`;
const DIZZY = svg`<g class="dizzy">${times(4, (n) => svg`<g transform="rotate(${n * 90}) translate(34 0) scale(.45)">${emblem("star")}</g>`)}</g>`;

/** @type {Record<string, (n: number) => Pose>} Where the wolf's breath leaves a piece. */
const BLOWN = {
  straw: (n) => [260 + n * 30, -190 - n * 20, 0.7, 200 + n * 70],
  sticks: (n) => [70 + n * 8, 60, 0.3, 100],
};
/** @type {Record<string, Pose[]>} */
const LITTER = {
  straw: [
    [330, 70, 0.8, 140],
    [250, 40, 0.6, -60],
    [300, 170, 0.7, 200],
    [210, 120, 0.5, 40],
  ],
  sticks: [
    [236, 316, 1, 170],
    [290, 320, 0.9, 200],
    [186, 322, 0.8, -160],
    [258, 290, 0.9, 380],
  ],
};

/**
 * Bricks stay, and come down to rest on whatever else has stayed.
 * @param {House} house
 * @param {boolean} isBlown
 */
function inPieces(house, isBlown) {
  let sunk = 0;
  return houseDrawing(house, (pieces) =>
    pieces.map(({ material, drawing, rise = 0 }, n) => {
      const gone = isBlown && BLOWN[materialOf(material)];
      if (gone) sunk += rise;
      return actor(drawing, gone ? gone(n) : [0, sunk], !gone);
    }),
  );
}

/** @param {Pick<House, "game">} house @param {string} part */
export function partPicture({ game }, part) {
  return picture(
    "-42 -60 84 66",
    houseDrawing({ id: "", game, parts: [part], plot: 0, looks: { paint: 0 } }),
  );
}

/**
 * @param {Village} village
 * @param {{pigs: OwnPig[], isUnfinished: boolean, onDoor: () => unknown, onWolf: () => unknown}} on
 */
export function garden(village, { pigs, isUnfinished, onDoor, onWolf }) {
  const [house, { wolf }, isBlown] = [
    /** @type {House} */ (village.chosen),
    village,
    isDown(village),
  ];
  const building = house.parts.length ? buildingOf(house) : undefined;
  const zoom = Math.min(2.2, 250 / ((building?.top ?? 90) * (building?.scale ?? 1) + 20));
  const door = X + (building?.door ?? 0) * zoom;
  const [onTheHouse, inTheGarden] = building ? ornamentsOf(house) : [];
  const mood = /** @type {const} */ ({
    away: "happy",
    sneaking: "worried",
    inhaling: "amazed",
    blowing: "laughing",
    tired: "cheering",
  })[wolf];
  const drawing = svg`${BACKDROP}<g transform=${at(door, Y)}>${PATH}</g>
    <g class="pig-${pigs[0].colour}">${actor(
      building
        ? [
            svg`<g opacity=${isBlown ? 0.16 : 0}>${isBlown ? houseDrawing(house) : nothing}</g>`,
            inPieces(house, isBlown),
            actor(onTheHouse, isBlown ? BLOWN.straw(0) : [0, 0], !isBlown),
            inTheGarden,
          ]
        : SITE,
      [X, Y, zoom],
    )}</g>
    ${materialsOf(house).map((material) =>
      LITTER[material]?.map((pose) =>
        actor(pile(material), isBlown ? pose : [X, Y - 70, 0.4], isBlown),
      ),
    )}
    ${pigs.map((pig, n) => actor(pigFigure(looksOf(pig), mood), wolf === "away" ? [84 - 50 * n, 342 + 8 * n, 0.62] : [326 - 46 * n, 356, 0.5]))}
    ${actor(
      [
        wolfFigure(wolf === "away" ? "sneaking" : wolf),
        wolf === "tired"
          ? svg`<g transform="translate(44 -166) scale(1 .5)">${DIZZY}</g>`
          : nothing,
      ],
      [wolf === "away" ? -160 : 62, 344, 0.86, wolf === "tired" ? -10 : 0],
      wolf !== "away",
    )}`;
  const blow = spot("wolf", t("village.blow"), [70, 268, 136], onWolf, "waiting");
  const spots = {
    away: spot("door", t("village.enter"), [door, Y - 36, 92], onDoor, "waiting"),
    sneaking: blow,
    inhaling: blow,
    blowing: spot("mend", t("village.mend"), [X + 16, Y - 40, 150], onWolf, "waiting"),
    tired: spot("shoo", t("village.shoo"), [70, 268, 136], onWolf),
  };
  return scene(SIZE, drawing, isUnfinished ? nothing : spots[wolf]);
}
