/** The board editor: a real table tapped in, to be scored, asked about or played on from. */

import { times } from "../../../art/drawing.js";
import { PIG_COUNT } from "../../../art/pigs.js";
import { Refused } from "../../../base/refused.js";
import { setPath } from "../../../base/urls.js";
import { keep, request } from "../../../client/api.js";
import { button, closeButton } from "../../../controls/buttons.js";
import { ask, attempt, openDialog } from "../../../controls/dialogs.js";
import { go } from "../../../shell/router.js";
import { html } from "../../../vendor/lit-html.js";
import { Words } from "../../../words/words.js";
import { pathWith } from "./address.js";
import { clear, SEATS } from "./draft-model.js";
import { Editor, load } from "./editor.js";
import { editorView } from "./editor-view.js";
import { positionLine } from "./line-model.js";
import { pick } from "./model.js";
import { tilePicker } from "./tile-picker.js";

/** @import { Draft } from "./draft-model.js" */
/** @import { Context } from "./editor-view.js" */

const ROBOT = "level6";

/** @type {import("./editor.js").Ask} */
const askCore = ({ path, position }) => request("POST", path, { body: { position } });

/** While the next advice is awaited its card keeps this height, so that the page does not jump. */
function holdHeight() {
  const card = document.querySelector(".editor [aria-busy=false]");
  if (card instanceof HTMLElement) card.style.setProperty("--held", `${card.offsetHeight}px`);
}

/**
 * @param {Words} words
 * @param {Draft} draft
 */
async function playOn(words, draft) {
  const who = await openDialog(
    () => words.say("editor.play"),
    (close) => html`${closeButton(close)}
      ${button("child", words.say("editor.play.together"), () => close("people"))}
      ${button("robot", words.say("editor.play.robots", { seat: draft.turn }), () => close("robots"))}`,
    "choices",
  );
  if (!who) return;
  const robots = SEATS.filter((it) => who === "robots" && it < draft.players && it !== draft.turn);
  const headers = [
    `position: ${positionLine(draft)}`,
    ...robots.map((seat) => `bot ${seat + 1}: ${ROBOT}`),
  ];
  await attempt(async () => {
    const body = new Blob([headers.join("\n")]);
    const id = await keep(request("POST", "/records", { body })).catch((error) => {
      // Without the core's detail, which is in English.
      const { status, code, params } = error;
      throw error instanceof Refused ? new Refused(status, { code, params }) : error;
    });
    await go(`/table/${id}`);
  });
}

/**
 * @param {string} line
 * @returns {Promise<import("../../../shell/router.js").Page>}
 */
export async function board(line) {
  const words = new Words("dice", /** @type {any} */ (times(PIG_COUNT, (pig) => ({ pig }))));
  const editor = new Editor(await load(line, askCore), {
    ask: askCore,
    edited(line) {
      holdHeight();
      setPath(pathWith("board", line));
    },
  });
  let isStarting = false;

  /** @type {Context} */
  const context = {
    words,
    change: editor.change.bind(editor),
    edit: editor.edit.bind(editor),
    pickTiles(pile) {
      editor.change(pick, pile);
      openDialog(
        () => (pile === "blown" ? words.say("editor.blown") : words.say("editor.house", pile)),
        (close) => tilePicker(editor.now, context, close),
        "tile-picker",
      );
    },
    async clear() {
      if (await ask("bin", "clear", words)) editor.edit(clear);
    },
    async playOn() {
      if (isStarting) return;
      isStarting = true;
      await playOn(words, editor.now.draft);
      isStarting = false;
    },
  };

  return {
    title: () => words.say("editor"),
    draw: () => editorView(editor.now, context),
    open: () => editor.open(),
    close: () => editor.close(),
  };
}
