/** The wood: its spaces, the pieces on them, the pigs and the wolf. */

import { at, picture, times } from "../../art/canvas.js";
import { pile } from "../../art/materials.js";
import { figure } from "../../art/pigs.js";
import { arranged, bush, fir, oak, tuft } from "../../art/scenery.js";
import { wolf } from "../../art/wolf.js";
import { touchable } from "../../table/pieces.js";
import { html, svg } from "../../vendor/lit-html.js";
import { den, HEXAGON, houseArt, paw, piecePicture } from "./art.js";
import { spacesIn } from "./coaching.js";
import { percent } from "./view.js";

/** @import { Stage } from "../../table/stage.js" */
/** @import { Space, View } from "./view.js" */

/** The wood darkens towards the den. */
const GREENS = ["#cfc6dd", "#7fb56a", "#95c872", "#aad67f"];
const [RISKY, PERILOUS] = ["#f3cf94", "#f2a483"];

const edge = picture(
  "0 0 700 635",
  arranged([
    [fir, 40, 150, 1.2],
    [oak, 100, 96, 0.85],
    [oak, 660, 150, 1.15],
    [fir, 600, 96, 0.85],
    [oak, 42, 600, 1.1],
    [bush, 104, 630, 0.9],
    [fir, 660, 610, 1.2],
    [bush, 596, 630, 0.9],
  ]),
  "edge",
);

/**
 * @param {Space} space
 * @param {number} [shift] Sideways, in spaces.
 */
function placed({ q, r }, shift = 0) {
  return `left:${((q + r / 2 + 3.5 + shift) / 7) * 100}%;top:${((r * 0.75 + 2.75) / 5.5) * 100}%`;
}

/**
 * @param {Stage} stage
 * @param {Space} space
 */
function groundOf(stage, { space, q }) {
  /** @type {View} */
  const view = stage.view;
  const owner = view.pigs.findIndex(({ home }) => home === space);
  const piece = view.pieces.find((it) => it.space === space);
  if (space === view.den) return { art: den, label: "den" };
  if (owner >= 0) {
    const house = houseArt(view.pigs[owner].walls, view.options.walls);
    return { art: svg`<g transform=${at(0, 26, 0.72)}>${house}</g>`, label: "home", owner };
  }
  if (view.homes.includes(space))
    return { art: svg`<g transform=${at(0, 40, 0.75)}>${oak}</g>`, label: "empty_home" };
  if (piece)
    return { art: svg`<g class="lying">${pile(piece.material)}</g>`, label: piece.material };
  return { art: svg`<g transform=${at(q * 4, 16)} opacity=".7">${tuft}</g>`, label: "empty" };
}

/**
 * @param {Stage} stage
 * @param {string | null} next The space for the hand to point at.
 * @param {string | null} chosen
 * @param {(tap: MouseEvent, space: Space) => void} onTap
 */
export function wood(stage, next, chosen, onTap) {
  const { controls, words } = stage;
  /** @type {View} */
  const view = stage.view;
  const choosing = view.phase === "act" && controls.actions.length > 0;
  const { way, goal } = spacesIn(stage.hints.line, view);
  const find = (/** @type {string} */ name) =>
    view.spaces.find(({ space }) => space === name) ?? view.spaces[0];

  /** @param {Space} it */
  function hexagon(it) {
    const { space, ring, route } = it;
    const { art, label, owner } = groundOf(stage, it);
    const steps = (choosing && route?.length) || 0;
    const gatherable = controls.offered("gather", { space }).length > 0;
    const danger = (view.phase === "act" && it.danger) || 0;
    const floor = danger > 0.5 ? PERILOUS : danger ? RISKY : GREENS[ring];
    const facts = [
      words.say(`space.${label}`, { space, seat: owner }),
      ...view.pigs.flatMap((pig, seat) => (pig.space === space ? [words.name(seat)] : [])),
      view.wolf === space && words.say("space.wolf"),
      steps && words.say("space.steps", { steps }),
      gatherable && words.say("gather"),
      danger && words.say("space.danger", { percent: percent(danger) }),
    ];
    const paws = times(
      danger && (danger > 0.5 ? 2 : 1),
      (n) => svg`<g transform=${at(danger > 0.5 ? n * 25 - 12.5 : 0, 35, 1.05)}>${paw}</g>`,
    );
    const drawing = svg`<path class="floor" d=${HEXAGON} fill=${owner === undefined ? floor : "var(--pale)"}/>
      <path class="rim" d=${HEXAGON} transform="scale(.9)"/>${art}${paws}`;
    return touchable(
      {
        id: space,
        label: facts.filter(Boolean).join(", "),
        classes: `hexagon ${owner === undefined ? "" : `pig-${stage.pig(owner)}`} ${gatherable ? "gatherable" : ""} ${way.includes(space) ? "on-the-way" : ""}`,
        style: placed(it),
        legal: steps > 0 || gatherable,
        pressed: space === chosen || undefined,
        next: space === next,
        hinted: space === goal,
        onTap: (tap) => onTap(tap, it),
      },
      html`${picture("-50 -57.7 100 115.4", drawing)}<b class="steps ${steps ? "" : "none"}">${route?.length}</b>`,
    );
  }

  /** @param {number} seat */
  function runner(seat) {
    const { space, load, home } = view.pigs[seat];
    const company = [...view.pigs.keys()].filter((other) => view.pigs[other].space === space);
    const beside =
      space === home || space === view.wolf || view.pieces.some((it) => it.space === space);
    const inwards = find(space).q + find(space).r / 2 > 1 ? -1 : 1;
    const shift =
      (company.indexOf(seat) - (company.length - 1) / 2) * 0.36 + (beside ? inwards * 0.26 : 0);
    const mood = (find(space).danger ?? 0) > 0.5 && seat === view.turn ? "worried" : "happy";
    return html`<div class="runner pig-${stage.pig(seat)} ${seat === view.turn ? "active" : ""}" data-id="pig-${seat}"
      .style=${placed(find(space), shift)}>${figure(stage.pig(seat), mood)}<span class="load">${load.map(piecePicture)}</span></div>`;
  }

  const [lair, prey] = [find(view.wolf), find(view.pigs[view.turn].space)];
  const facingLeft = prey.q + prey.r / 2 < lair.q + lair.r / 2;
  return html`<div class="wood ${choosing ? "choosing" : ""}" role="group" aria-label=${words.say("wood")}>${edge}
    ${view.spaces.map(hexagon)}
    <div class="runner prowler ${facingLeft ? "left" : ""}" data-id="wolf" .style=${placed(lair)}>${wolf("sneaking")}</div>
    ${view.pigs.map((_, seat) => runner(seat))}</div>`;
}
