/** The board editor as a whole, with its rules and its dice. */

import { times } from "../../../art/drawing.js";
import { portrait } from "../../../art/pigs.js";
import { gameCalled, playerRange } from "../../../client/games.js";
import { button, link, oneOf, toggle } from "../../../controls/buttons.js";
import { frame } from "../../../shell/frame.js";
import { html } from "../../../vendor/lit-html.js";
import { t } from "../../../words/words.js";
import { diePicture } from "../art.js";
import { pathWith } from "./address.js";
import { verdictCard } from "./advice.js";
import { setFace, setFlag, setPlayers, setRoll, setTurn } from "./draft-model.js";
import { lineOf } from "./line-model.js";
import { footer, unreadNotice } from "./notices.js";
import { SIDES } from "./sides.js";
import { awardsCard, stacksCard, villageCard } from "./villages.js";

/** @import { Editor } from "./editor.js" */
/** @import { Model, Pile } from "./model.js" */

/**
 * What a view is handed beside the model.
 * @typedef {object} Context
 * @property {import("../../../words/words.js").Words} words
 * @property {Editor["change"]} change
 * @property {Editor["edit"]} edit
 * @property {(pile: Pile) => void} pickTiles
 * @property {() => void} clear
 * @property {() => void} playOn
 */

/** @typedef {(model: Model, context: Context) => unknown} Part */

/** @type {Part} */
export function editorView(model, context) {
  const { words } = context;
  return frame(
    "editor",
    words.say("editor"),
    html`${unreadNotice(model, context)}
      <div class="columns"><div>${rulesCard(model, context)}${times(model.draft.players, (seat) => villageCard(model, context, seat))}
        ${awardsCard(model, context)}${stacksCard(model, context)}</div>
      <div>${diceCard(model, context)}${verdictCard(model, context)}
        <div class="row">${link("spinner", words.say("throwing"), pathWith("throw", lineOf(model.draft)))}
          ${button("bin", words.say("ask.clear.yes"), context.clear)}</div></div></div>
      ${footer(model, context)}`,
  );
}

/** @type {Part} */
function rulesCard({ draft }, { words, edit }) {
  const game = gameCalled("dice");
  const { low = 0, high = 0 } = playerRange(game);
  /** @type {[number, number][]} */
  const counts = times(high - low + 1, (n) => [low + n, low + n]);
  return html`<section class="card"><p>${words.say("editor.detail")}</p>
    ${oneOf("players", t("setup.players"), counts, draft.players, (count) => edit(setPlayers, count))}
    ${Object.entries(game.cover.flags).map(([name, picture]) =>
      toggle(picture, words.say(`option.${name}`), "", name in draft.options, (on) =>
        edit(setFlag, name, on),
      ),
    )}</section>`;
}

/** @type {Part} */
function diceCard({ draft }, { words, edit }) {
  /** @type {(sides: string[], die: number) => unknown} */
  const column = (sides, die) =>
    oneOf(
      `die-${die}`,
      words.say("editor.die", { die }),
      [...new Set(sides)].map((face) => [
        face,
        html`${diePicture(face)}<span class="unseen">${words.say(`face.${face}`)}</span>`,
      ]),
      draft.faces[die],
      (face) => edit(setFace, die, face),
    );
  /** @type {[number, unknown][]} */
  const pigs = times(draft.players, (seat) => [
    seat + 1,
    html`${portrait(seat)}<span class="unseen">${words.name(seat)}</span>`,
  ]);
  /** @type {[number, number][]} */
  const rolls = times(3, (n) => [n + 1, n + 1]);
  return html`<section class="card">${oneOf("turn", words.say("editor.turn"), pigs, draft.turn + 1, (number) => edit(setTurn, number - 1))}
    <h2>${words.say("editor.dice")}</h2><p><small>${words.say("editor.dice.detail")}</small></p>
    <div class="thrown-dice">${SIDES.map(column)}</div>
    ${oneOf("roll", words.say("editor.roll"), rolls, draft.roll, (roll) => edit(setRoll, roll))}</section>`;
}
