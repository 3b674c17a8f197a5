/** How a game went: who was winning, the moments that mattered, and luck against play. */

import { icon } from "../../art/icons.js";
import { figure } from "../../art/pigs.js";
import { hush, speak } from "../../audio/speech.js";
import { redraw } from "../../base/render.js";
import { loadStyles } from "../../base/styles.js";
import { addressOf } from "../../base/urls.js";
import { atTable } from "../../client/api.js";
import { poll } from "../../client/coach.js";
import { button, link } from "../../controls/buttons.js";
import { loadBoard } from "../../games/loading.js";
import { frame } from "../../shell/frame.js";
import { go } from "../../shell/router.js";
import { verdict } from "../../table/ending.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { explain, t, Words } from "../../words/words.js";
import { Graph } from "./graph.js";
import { luckAndPlay, verdictOn } from "./luck-and-play.js";
import { MomentExplainer, momentsOf } from "./moments.js";

/** @import { Summary } from "../../base/protocol.js" */
/** @import { Review } from "../../client/coach.js" */
/** @import { Moment } from "./moments.js" */

/** Where the last review was left, so that a look at the board does not lose the place. */
let left = { id: "", moves: 0, at: 0, scrolled: 0 };

/** @type {import("../../shell/router.js").Route} */
export async function review(id) {
  /** @type {Summary} */
  const table = await atTable("GET", id, "/summary");
  const [module] = await Promise.all([
    loadBoard(table.game),
    loadStyles("pages/review/review.css"),
  ]);
  const words = new Words(table.game, table.seats);
  const explainer = new MomentExplainer(words, module);
  const linkTo = (/** @type {Moment} */ { number }) => addressOf(`/review/${id}/${number}`);
  const place = left.id === id && left.moves === table.moves ? left : null;
  /** @type {Graph | undefined} */
  let shown;
  let closed = false;
  /** @type {() => unknown} */
  let content = waiting;

  function waiting(done = 0) {
    return html`<div class="card empty pondering">${figure(table.seats[0], "calm")}
      <p role="status">${t("review.thinking")}</p>
      ${done ? html`<progress aria-label=${t("review.thinking")} value=${done}></progress>` : nothing}</div>`;
  }

  /** @param {unknown} error */
  function failed(error) {
    return html`<div class="card empty">${figure(table.seats[0], "worried")}<p role="alert">${explain(error)}</p>
      <div class="row">${button("undo", t("try_again"), ask)}${link("eye", t("ending.look_back"), `/shelf/${id}`)}</div></div>`;
  }

  /** @param {Review} found */
  function report(found) {
    const moments = momentsOf(found);
    const graph = new Graph(found.chances, moments, words, (moment) => go(linkTo(moment)));
    graph.at = place?.at ?? graph.at;
    shown = graph;
    const look = () => go(`/shelf/${id}`, { moves: graph.at });
    const faultless = !found.mistakes.length && found.seats.some(({ choices }) => choices);
    return () => html`<section class="card chances"><h2>${t("review.chances")}</h2>
        <p><small>${t("review.chances.detail")}</small></p>
        ${graph.draw(button("eye", t("review.look"), look, "round"))}
        ${found.reviewed < found.moves ? html`<p><small>${t("review.cut_short", found)}</small></p>` : nothing}
        ${table.stopped ? html`<p class="stopped"><small>${t("review.stopped")} <b>${words.say(`ending.${verdict(table.winners)}`, { seats: table.winners })}</b></small></p>` : nothing}</section>
      ${
        moments.length || faultless
          ? html`<section><h2>${t("review.moments")}</h2>
            ${moments.length ? html`<p class="lead">${t("review.moments.detail")}</p>` : nothing}
            ${faultless ? html`<p class="verdict card">${icon("rosette")}<b>${t("review.no_mistakes")}</b></p>` : nothing}
            <ol class="cards">${moments.map((moment) => explainer.card(moment, linkTo(moment)))}</ol></section>`
          : nothing
      }
      <section><h2>${t("review.luck_and_play")}</h2>${luckAndPlay(found.seats, words)}</section>
      <div class="row">${link("shelf", t("shelf"), "/shelf")}${button("crown", t("review.back"), () => go(`/table/${id}`, { isLookingBack: true }), "go")}</div>`;
  }

  /** @param {typeof content} next */
  function show(next) {
    content = next;
    if (!closed) redraw();
  }

  async function ask() {
    show(waiting);
    try {
      const found = await poll(
        () => atTable("GET", id, "/review"),
        () => !closed,
        (done) => show(() => waiting(done)),
      );
      if (!found) return;
      show(report(found));
      if (place) scrollTo(0, place.scrolled);
      else speak(`review.${verdictOn(found.seats)}`);
    } catch (error) {
      show(() => failed(error));
    }
  }

  return {
    title: () => t("review"),
    draw: () => frame("review", t("review"), content()),
    open() {
      addEventListener("resize", redraw);
      ask();
    },
    close() {
      removeEventListener("resize", redraw);
      closed = true;
      hush();
      if (shown) left = { id, moves: table.moves, at: shown.at, scrolled: scrollY };
    },
  };
}
