/** How a game went: who was winning, the moments that mattered, and luck against play. */

import { atTable } from "../app/api.js";
import { button, link } from "../app/buttons.js";
import { loadBoard } from "../app/games.js";
import { go, redraw } from "../app/router.js";
import { loadStyles } from "../app/styles.js";
import { addressOf, setPath } from "../app/urls.js";
import { explain, t, Words } from "../app/words.js";
import { icon } from "../art/icons.js";
import { figure } from "../art/pigs.js";
import { hush, speak } from "../audio/speech.js";
import { Graph } from "../coach/graph.js";
import { luckAndPlay, verdictOn } from "../coach/luck-and-play.js";
import { MomentExplainer, momentsOf } from "../coach/moments.js";
import { poll } from "../coach/requests.js";
import { verdict } from "../table/ending.js";
import { html, nothing } from "../vendor/lit-html.js";
import { frame } from "./frame.js";

/** @import { Summary } from "../app/protocol.js" */
/** @import { Review } from "../coach/requests.js" */
/** @import { Moment } from "../coach/moments.js" */

/** Where the last review was left, so that a look at the board does not lose the place. */
let left = { id: "", moves: 0, at: 0, scrolled: 0 };

/** @type {import("../app/router.js").Route} */
export async function review(id, { part }) {
  /** @type {Summary} */
  const table = await atTable("GET", id, "/summary");
  const [module] = await Promise.all([loadBoard(table.game), loadStyles("styles/review.css")]);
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
      <div class="row">${link("shelf", t("shelf"), "/shelf")}${link("crown", t("review.back"), `/table/${id}`, "go")}</div>`;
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
      if (momentsOf(found)[Number(part) - 1]) return go(`/review/${id}/${part}`, { replace: true });
      if (part) setPath(`/review/${id}`);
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
