/** How a game went: who was winning, the moments that mattered, and luck against play. */

import { icon } from "../../art/icons.js";
import { figure } from "../../art/pigs.js";
import { hush, speak } from "../../audio/speech.js";
import { renderNow } from "../../base/render.js";
import { Store } from "../../base/store.js";
import { loadStyles } from "../../base/styles.js";
import { addressOf, setPath } from "../../base/urls.js";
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
export async function review(id, { part }) {
  /** @type {Summary} */
  const table = await atTable("GET", id, "/summary");
  const [board] = await Promise.all([loadBoard(table.game), loadStyles("pages/review/review.css")]);
  const words = new Words(table.game, table.seats);
  const explainer = new MomentExplainer(words, board);
  const linkTo = (/** @type {Moment} */ { number }) => addressOf(`/review/${id}/${number}`);
  const place = left.id === id && left.moves === table.moves ? left : null;
  /** @type {Store<{done?: number, failure?: unknown, found?: Review, graph?: Graph}>} */
  const coach = new Store({});
  let closed = false;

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

  /**
   * @param {Review} found
   * @param {Graph} graph
   */
  function report(found, graph) {
    const moments = momentsOf(found);
    const look = () => go(`/shelf/${id}`, { moves: graph.at });
    const faultless = !found.mistakes.length && found.seats.some(({ choices }) => choices);
    return html`<section class="card chances"><h2>${t("review.chances")}</h2>
        <p><small>${words.say("review.chances.detail")}</small></p>
        ${graph.draw(button("eye", t("review.look"), look, "round"))}
        ${found.reviewed < found.moves ? html`<p><small>${t("review.cut_short", found)}</small></p>` : nothing}
        ${table.stopped ? html`<p class="stopped"><small>${t("review.stopped")} <b>${words.say(`ending.${verdict(table)}`, { seats: table.winners })}</b></small></p>` : nothing}</section>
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

  async function ask() {
    coach.change(() => ({}));
    try {
      /** @type {Review | null} */
      const found = await poll(
        () => atTable("GET", id, "/review"),
        () => !closed,
        (done) => coach.set({ done }),
      );
      if (!found) return;
      if (momentsOf(found)[Number(part) - 1]) return go(`/review/${id}/${part}`, { replace: true });
      if (part) setPath(`/review/${id}`);
      const open = (/** @type {Moment} */ moment) => go(`/review/${id}/${moment.number}`);
      coach.set({
        found,
        graph: new Graph(found.chances, momentsOf(found), words, open, place?.at),
      });
      renderNow();
      if (place) scrollTo(0, place.scrolled);
      else speak(`review.${verdictOn(found.seats)}`);
    } catch (failure) {
      coach.set({ failure });
    }
  }

  function content() {
    const { done, failure, found, graph } = coach.now;
    if (failure) return failed(failure);
    return found && graph ? report(found, graph) : waiting(done);
  }

  const resize = () => coach.now.graph?.resize();

  return {
    title: () => t("review"),
    draw: () => frame("review", t("review"), content()),
    open() {
      addEventListener("resize", resize);
      ask();
    },
    close() {
      removeEventListener("resize", resize);
      closed = true;
      hush();
      const { graph } = coach.now;
      if (graph) left = { id, moves: table.moves, at: graph.at, scrolled: scrollY };
    },
  };
}
