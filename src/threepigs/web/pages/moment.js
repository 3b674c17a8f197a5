/** A review's moments on the game's own board: played against better, or before against after. */

import { atTable } from "../app/api.js";
import { button, link, oneOf } from "../app/buttons.js";
import { attempt } from "../app/dialogs.js";
import { loadBoard } from "../app/games.js";
import { loadStyles } from "../app/styles.js";
import { setPath } from "../app/urls.js";
import { t } from "../app/words.js";
import { icon } from "../art/icons.js";
import { portrait } from "../art/pigs.js";
import { meter } from "../coach/chances.js";
import { flag, MomentExplainer, momentsOf } from "../coach/moments.js";
import { inPlay, tableLayout } from "../table/layout.js";
import { TableUi } from "../table/ui.js";
import { html } from "../vendor/lit-html.js";
import { playOnFrom, positionAt } from "./replay.js";
import { review } from "./review.js";

/** @import { Position, Step } from "../app/protocol.js" */
/** @import { Mistake, Stroke } from "../coach/requests.js" */

/** @type {import("../app/router.js").Route} */
export async function moment(id, arrival) {
  /** @type {Position} */
  const last = await atTable("GET", id);
  const [found, module] = await Promise.all([
    // The review's own page explains a wait or a refusal, and comes back here with the answer.
    atTable("GET", id, "/review").catch(() => ({})),
    loadBoard(last.game),
    loadStyles("styles/review.css"),
  ]);
  const moments = found.chances ? momentsOf(found) : [];
  let shown = moments[Number(arrival.part) - 1];
  if (!shown) return review(id, arrival);
  const numbers = moments.flatMap((it) => ("played" in it ? [] : [it.index, it.index + 1]));
  /** @type {Step[]} */
  const steps = await Promise.all(numbers.map((n) => atTable("GET", id, `/moves/${n}`)));
  const stepAt = (/** @type {number} */ number) => steps[numbers.indexOf(number)];

  let ui = newStage();
  const explainer = new MomentExplainer(ui.words, module);
  /** Whether it is the better move, or the position after the luck, that is showing. */
  let second = true;

  function newStage() {
    const made = new TableUi(last, module);
    made.remote = remote;
    return made;
  }

  /** @param {Mistake} mistake */
  function showChoice(mistake) {
    const { index, view, seat, reason } = mistake;
    const line = second ? mistake.line : [mistake.played];
    ui.hints.exhibit(line);
    ui.show(positionAt(last, { number: index, view }));
    const said = { seat, move: explainer.move(line, mistake).message };
    if (second && explainer.hasReason(mistake))
      ui.narrator.say(`reason.${reason.code}`, reason.params);
    else ui.narrator.say(second ? "review.should" : "review.chose", said);
  }

  /** @param {Stroke} stroke */
  async function showLuck(stroke) {
    const mine = ui;
    const after = stepAt(stroke.index + 1);
    mine.hints.exhibit([]);
    mine.show(positionAt(last, stepAt(stroke.index)));
    mine.board.anticipate?.(stroke.events);
    mine.narrator.say("review.about_to", {});
    if (!second) return;
    await mine.perform({ ...after, move: null }, positionAt(last, after));
    if (mine.closed) return;
    mine.narrator.say(explainer.fortune(stroke), { seat: stroke.seat });
  }

  /** @param {boolean} version */
  function show(version) {
    // An animation cannot be hurried, so it is left to finish on a UI that nobody sees.
    ui.close();
    ui = newStage();
    second = version;
    return "played" in shown ? showChoice(shown) : showLuck(shown);
  }

  /** @param {number} by */
  function turn(by) {
    shown = moments[(shown.number - 1 + by + moments.length) % moments.length];
    setPath(`/review/${id}/${shown.number}`);
    show(true);
  }

  const playOn = () => playOnFrom(id, shown.index);

  function versions() {
    const chances =
      "played" in shown
        ? { played: shown.played_chance, better: shown.better_chance }
        : { before: shown.before, after: shown.after };
    const pictures =
      "played" in shown
        ? [portrait(ui.looks(shown.seat)), icon("bulb")]
        : [icon("dice"), icon("clover")];
    /** @type {[boolean, unknown][]} */
    const choices = Object.entries(chances).map(([name, chance], n) => [
      n === 1,
      html`${pictures[n]}${t(`review.${name}`)} ${meter(chance)}`,
    ]);
    return html`<div class="pig-${ui.pig(shown.seat)}">${oneOf("versions", t("review.chance"), choices, second, show)}</div>`;
  }

  function remote() {
    return html`${versions()}<div class="remote moments">
      ${button("back", t("review.previous"), () => turn(-1), "round")}
      <span class="place" role="img" aria-label=${t("review.place", { number: shown.number, count: moments.length })}>${flag(shown)}</span>
      ${button("forward", t("review.next"), () => turn(1), "round")}
      ${button("play", t("replay.play_on"), () => attempt(playOn), "go")}</div>`;
  }

  return {
    title: () => t("review.moments"),
    look: () => `playing ${"played" in shown ? (second ? "" : "as-played") : "by-luck"}`,
    draw: () =>
      tableLayout(ui, link("graph", t("review"), `/review/${id}`, "round"), {
        ...inPlay(ui),
        look: "comparing",
      }),
    open: () => show(true),
    close: () => ui.close(),
  };
}
