/** A review's moments on the game's own board: played against better, or before against after. */

import { icon } from "../../art/icons.js";
import { portrait } from "../../art/pigs.js";
import { Store } from "../../base/store.js";
import { loadStyles } from "../../base/styles.js";
import { setPath } from "../../base/urls.js";
import { atTable } from "../../client/api.js";
import { button, link, oneOf } from "../../controls/buttons.js";
import { meter } from "../../controls/chances.js";
import { attempt } from "../../controls/dialogs.js";
import { loadBoard } from "../../games/loading.js";
import { perform } from "../../table/acting.js";
import { boardOf, tableLayout } from "../../table/layout.js";
import { withFields } from "../../table/model.js";
import { TableUi } from "../../table/ui.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { t } from "../../words/words.js";
import { playOnFrom, positionAt } from "../shelf/replay.js";
import { flag, MomentExplainer, momentsOf } from "./moments.js";
import { review } from "./page.js";

/** @import { Position, Step } from "../../base/protocol.js" */
/** @import { Mistake, Stroke } from "../../client/coach.js" */

/** @type {import("../../shell/router.js").Route} */
export async function moment(id, arrival) {
  /** @type {Position} */
  const last = await atTable("GET", id);
  const [found, board] = await Promise.all([
    // The review's own page explains a wait or a refusal, and comes back here with the answer.
    atTable("GET", id, "/review").catch(() => ({})),
    loadBoard(last.game),
    loadStyles("pages/review/review.css"),
  ]);
  const moments = found.chances ? momentsOf(found) : [];
  const first = moments[Number(arrival.part) - 1];
  if (!first) return review(id, arrival);
  const numbers = moments.flatMap((it) => ("played" in it ? [] : [it.index, it.index + 1]));
  /** @type {Step[]} */
  const steps = await Promise.all(numbers.map((n) => atTable("GET", id, `/moves/${n}`)));
  const stepAt = (/** @type {number} */ number) => steps[numbers.indexOf(number)];

  /** `isSecond` is whether it is the better move, or the position after the luck, that is showing. */
  const stage = new Store({
    moment: first,
    isSecond: true,
    ui: new TableUi("replay", last, board),
  });
  const explainer = new MomentExplainer(stage.now.ui.words, board);

  /** @param {Mistake} mistake */
  function showChoice(mistake) {
    const [{ ui, isSecond }, { index, view, seat, reason }] = [stage.now, mistake];
    const line = isSecond ? mistake.line : [mistake.played];
    ui.change(withFields, { example: line });
    ui.show(positionAt(last, { number: index, view }));
    const said = { seat, move: explainer.move(line, mistake).message };
    if (isSecond && explainer.hasReason(mistake))
      ui.narrator.say(`reason.${reason.code}`, reason.params);
    else ui.narrator.say(isSecond ? "review.should" : "review.chose", said);
  }

  /** @param {Stroke} stroke */
  async function showLuck(stroke) {
    const [{ ui, isSecond }, after] = [stage.now, stepAt(stroke.index + 1)];
    ui.show(positionAt(last, stepAt(stroke.index)));
    if (board.model.anticipate) ui.change(board.model.anticipate, stroke.events);
    ui.narrator.say("review.about_to", {});
    if (!isSecond) return;
    await perform(ui, { ...after, move: null }, positionAt(last, after));
    if (!ui.closed) ui.narrator.say(explainer.fortune(stroke), { seat: stroke.seat });
  }

  /** @param {boolean} isSecond */
  function show(isSecond, moment = stage.now.moment) {
    // An animation cannot be hurried, so it is left to finish on a table that nobody sees.
    stage.now.ui.close();
    stage.set({ moment, isSecond, ui: new TableUi("replay", last, board) });
    return "played" in moment ? showChoice(moment) : showLuck(moment);
  }

  /** @param {number} by */
  function turn(by) {
    const moment = moments[(stage.now.moment.number - 1 + by + moments.length) % moments.length];
    setPath(`/review/${id}/${moment.number}`);
    show(true, moment);
  }

  const playOn = () => playOnFrom(id, stage.now.moment.index);

  function versions() {
    const { ui, moment: shown, isSecond } = stage.now;
    const chances =
      "played" in shown
        ? { played: shown.played_chance, better: shown.better_chance }
        : { before: shown.before, after: shown.after };
    const pictures =
      "played" in shown
        ? [portrait(ui.looks(shown.seat)), icon("bulb")]
        : [icon("die"), icon("clover")];
    /** @type {[boolean, unknown][]} */
    const choices = Object.entries(chances).map(([name, chance], n) => [
      n === 1,
      html`${pictures[n]}${t(`review.${name}`)} ${meter(chance)}`,
    ]);
    return html`<div class="pig-${ui.pig(shown.seat)}">${oneOf("versions", t("review.chance"), choices, isSecond, show)}</div>`;
  }

  function remote() {
    const shown = stage.now.moment;
    return html`${versions()}<div class="remote moments">
      ${button("back", t("review.previous"), () => turn(-1), "round")}
      <span class="moment-number" role="img" aria-label=${t("review.place", { number: shown.number, count: moments.length })}>${flag(shown)}</span>
      ${button("forward", t("review.next"), () => turn(1), "round")}
      ${button("play", t("replay.play_on"), () => attempt(playOn), "go")}</div>`;
  }

  return {
    title: () => t("review.moments"),
    look() {
      const { moment, isSecond } = stage.now;
      return `playing ${"played" in moment ? (isSecond ? "" : "as-played") : "by-luck"}`;
    },
    draw: () =>
      tableLayout(stage.now.ui, link("graph", t("review"), `/review/${id}`, "round"), {
        board: boardOf(stage.now.ui),
        tools: nothing,
        commands: remote(),
        look: "comparing",
      }),
    drawn: () => board.drawn?.(stage.now.ui),
    open: () => show(true),
    close: () => stage.now.ui.close(),
  };
}
