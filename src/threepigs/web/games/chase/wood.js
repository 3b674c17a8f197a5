/** The wood: its spaces, the pieces on them, the pigs and the wolf. */

import { at, picture, times } from "../../art/drawing.js";
import { icon } from "../../art/icons.js";
import { pile } from "../../art/materials.js";
import { figure } from "../../art/pigs.js";
import { fir, oak, tuft } from "../../art/scenery.js";
import { wolf } from "../../art/wolf.js";
import { hintedLine, hintedMove } from "../../table/hints-model.js";
import { actionsOf, isAtRest, isYours } from "../../table/model.js";
import { touchable } from "../../table/pieces.js";
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { den, houseArt, paw, piecePicture } from "./art.js";
import { spacesIn } from "./coaching.js";
import { tapSpace } from "./commands.js";
import { nextMove, showsNumbers, usefulSpaces } from "./model.js";
import { percent, spaceCalled } from "./view.js";

/** @import { TableUi } from "../../table/ui.js" */
/** @import { Space, View } from "./view.js" */

const TREES = [fir, oak, oak, fir].map((tree) => picture("-45 -115 90 120", tree, "tree"));

/**
 * @param {Space} space
 * @param {number} [shift] Sideways, in spaces.
 */
function placed({ q, r }, shift = 0) {
  return `left:${((q + r / 2 + 3.5 + shift) / 7) * 100}%;top:${((r * 0.75 + 2.75) / 5.5) * 100}%`;
}

/**
 * @param {TableUi} ui
 * @param {Space} space
 */
function groundOf(ui, { space, q }) {
  /** @type {View} */
  const view = ui.view;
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

/** @param {TableUi} ui */
export function wood(ui) {
  const { table, words } = ui;
  const [{ chosen, heading }, planned] = [table.board, nextMove(table)];
  /** @type {View} */
  const view = ui.view;
  const choosing = view.phase === "act" && actionsOf(table).length > 0;
  // Reach and danger stay on show between a player's moves, so that the wood does not flicker.
  const yours = view.phase === "act" && isYours(table, view.turn);
  const next = !table.pending && !chosen && planned?.kind === "step" ? planned.space : undefined;
  const { way, goal, end } = spacesIn(hintedLine(table), view);
  const lit = table.pending || chosen || hintedMove(table) ? [] : [...usefulSpaces(table), next];
  const find = (/** @type {string} */ name) => spaceCalled(view, name);
  const standing = view.pigs[view.turn].space;

  /** @param {Space} it */
  function hexagon(it) {
    const { space, ring, route } = it;
    const { art, label, owner } = groundOf(ui, it);
    const steps = (yours && route?.length) || 0;
    const gatherable =
      yours && view.pieces.some((piece) => piece.space === space && !piece.why_not);
    const isFetchable = !table.board.isStepwise && (lit.includes(space) || space === next);
    const legal = choosing && (steps > 0 || gatherable || isFetchable);
    const danger = (view.phase === "act" && it.danger) || 0;
    const paws = danger && (danger > 0.5 ? 2 : 1);
    const pointed = space === next;
    const hinted =
      table.kind === "replay" ? space === goal : pointed && hintedMove(table) !== undefined;
    const glowing = legal && lit.includes(space);
    const facts = [
      words.say(`space.${label}`, { space, seat: owner }),
      ...view.pigs.flatMap((pig, seat) => (pig.space === space ? [words.name(seat)] : [])),
      view.wolf === space && words.say("space.wolf"),
      steps && words.say("space.steps", { steps }),
      gatherable && words.say("gather"),
      space === end && words.say("space.turn_ends"),
      danger && words.say("space.danger", { percent: percent(danger) }),
    ];
    const classes = [
      `hexagon quiet ring-${ring} paws-${paws}`,
      owner !== undefined && `homestead pig-${ui.pig(owner)}`,
      glowing && "useful",
      yours && !steps && !gatherable && !isFetchable && space !== standing && "far",
      way.includes(space) && space !== goal && "on-the-way",
      (space === chosen?.space || (!isAtRest(table) && space === heading)) && "picked",
    ];
    const prints = times(
      paws,
      (n) => svg`<g transform=${at(paws > 1 ? n * 25 - 12.5 : 0, 33, 1.1)}>${paw}</g>`,
    );
    return touchable(
      {
        id: space,
        label: facts.filter(Boolean).join(", "),
        classes: classes.filter(Boolean).join(" "),
        style: placed(it),
        legal,
        pressed: space === chosen?.space || undefined,
        next: pointed,
        hinted,
        drag: choosing && space === standing ? ".runner.active > .art" : undefined,
        drop: choosing && space !== standing,
        onTap: (tap) => tapSpace(ui, tap, it),
      },
      html`${picture("-44 -48 88 96", svg`${art}${prints}`)}${showsNumbers(table) && (glowing || hinted) && steps ? html`<b class="steps">${steps}</b>` : nothing}
        ${space === end ? html`<span class="turn-ends">${icon("flag")}</span>` : nothing}`,
    );
  }

  /** @param {number} seat */
  function runner(seat) {
    const { space, load, home } = view.pigs[seat];
    const sharing = [...view.pigs.keys()].filter((other) => view.pigs[other].space === space);
    const beside =
      space === home || space === view.wolf || view.pieces.some((it) => it.space === space);
    const inwards = find(space).q + find(space).r / 2 > 1 ? -1 : 1;
    const shift =
      (sharing.indexOf(seat) - (sharing.length - 1) / 2) * 0.36 + (beside ? inwards * 0.26 : 0);
    const mood = (find(space).danger ?? 0) > 0.5 && seat === view.turn ? "worried" : "happy";
    return html`<div class="runner pig-${ui.pig(seat)} ${seat === view.turn ? "active" : ""}" data-id="pig-${seat}"
      .style=${placed(find(space), shift)}>${figure(ui.looks(seat), mood)}<span class="load">${load.map(piecePicture)}</span></div>`;
  }

  const [hunter, prey] = [find(view.wolf), find(view.pigs[view.turn].space)];
  const facingLeft = prey.q + prey.r / 2 < hunter.q + hunter.r / 2;
  return html`${TREES}<div class="wood" role="group" aria-label=${words.say("wood")}>
    ${view.spaces.map(hexagon)}
    <div class="runner prowler ${facingLeft ? "left" : ""}" data-id="wolf" .style=${placed(hunter)}>${wolf("sneaking")}</div>
    ${view.pigs.map((_, seat) => runner(seat))}</div>`;
}
