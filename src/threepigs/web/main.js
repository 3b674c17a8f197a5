/** Where the pages start. */

import { textures } from "./art/materials.js";
import { landscape } from "./art/scenery.js";
import { loadStyles } from "./base/styles.js";
import { watchForTranslator } from "./base/translator.js";
import { hasServer } from "./base/urls.js";
import { claimOwnership } from "./client/api.js";
import { games } from "./client/games.js";
import { keepTokensInACookie } from "./client/seats.js";
import { useTransport } from "./client/transport.js";
import { listenToToys } from "./controls/toys.js";
import { loadGames } from "./games/loading.js";
import { listenToPointers } from "./input/pointers.js";
import { home } from "./pages/home/page.js";
import { rules } from "./pages/rules/page.js";
import { setup } from "./pages/setup/page.js";
import { lesson } from "./pages/table/lesson.js";
import { table } from "./pages/table/page.js";
import { errorPage } from "./shell/error.js";
import { start } from "./shell/router.js";
import { render } from "./vendor/lit-html.js";
import { loadWords } from "./words/words.js";

/** @import { Route } from "./shell/router.js" */

render([textures, landscape], /** @type {HTMLElement} */ (document.getElementById("scenery")));
listenToPointers();
listenToToys();
watchForTranslator();

/**
 * A page that is fetched, with any styles of its own, only when it is visited.
 * @param {() => Promise<Route>} load
 * @param {string} [styles]
 * @returns {Route}
 */
const later = (load, styles) => async (name, arrival) =>
  (await Promise.all([load(), styles && loadStyles(`pages/${styles}.css`)]))[0](name, arrival);

const book = later(async () => (await import("./pages/tale/book.js")).book, "tale/tale");
const maker = later(async () => (await import("./pages/village/maker.js")).maker, "village/maker");
const village = later(
  async () => (await import("./pages/village/page.js")).village,
  "village/village",
);
const join = later(async () => (await import("./pages/join.js")).join, "join");
const classroom = later(
  async () => (await import("./pages/classroom/page.js")).classroom,
  "classroom/classroom",
);
const realTable = (/** @type {"board" | "throw"} */ which) =>
  later(async () => (await import("./pages/real-table.js")).realTable(which));
const paper = later(async () => (await import("./pages/real-table.js")).paper);
const shelf = later(async () => (await import("./pages/shelf/page.js")).shelf);
const replay = later(async () => (await import("./pages/shelf/replay.js")).replay);
const review = later(async () => (await import("./pages/review/page.js")).review);
const moment = later(async () => (await import("./pages/review/moment.js")).moment);

async function connect() {
  const local = hasServer ? undefined : await import("./pages/grown-ups/app.js");
  useTransport(await (hasServer ? import("./client/http.js") : import("./local/transport.js")));
  return local;
}

const loading = connect();
const firstPage = loading.then(async (local) => {
  await Promise.all([loadGames(), ...(hasServer ? [claimOwnership(), keepTokensInACookie()] : [])]);
  await loadWords(games.map(({ name }) => name));
  await start(
    {
      "/": (_, arrival) => home(arrival, local),
      "/grown-ups": later(async () => {
        const { grownUps } = await import("./pages/grown-ups/page.js");
        return () => grownUps(local);
      }, "grown-ups/grown-ups"),
      "/new/*": setup,
      "/learn/*": lesson,
      "/table/*": table,
      ...(hasServer && { "/join": join, "/classroom": classroom }),
      "/board/*": realTable("board"),
      "/throw/*": realTable("throw"),
      "/print/*": paper,
      "/story": book,
      "/story/*": book,
      "/pig": maker,
      "/pig/*": maker,
      "/village": village,
      "/village/*": village,
      "/shelf": shelf,
      "/shelf/*": replay,
      "/review/*": review,
      "/review/*/*": moment,
      "/rules/*": rules,
    },
    errorPage,
  );
});
firstPage.catch((error) => {
  // `browser-check.js` says so, since our own words may be what did not arrive.
  dispatchEvent(new Event("startfailed"));
  throw error;
});
loading.then((local) => local?.startBehind(firstPage));
