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
import { realTable } from "./pages/real-table.js";
import { moment } from "./pages/review/moment.js";
import { review } from "./pages/review/page.js";
import { rules } from "./pages/rules/page.js";
import { setup } from "./pages/setup/page.js";
import { shelf } from "./pages/shelf/page.js";
import { replay } from "./pages/shelf/replay.js";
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
 * A page that is fetched, with its styles, only when it is visited.
 * @param {string} styles
 * @param {() => Promise<Route>} load
 * @returns {Route}
 */
const later = (styles, load) => async (name, arrival) =>
  (await Promise.all([load(), loadStyles(`pages/${styles}.css`)]))[0](name, arrival);

const book = later("tale/tale", async () => (await import("./pages/tale/book.js")).book);
const maker = later(
  "village/village",
  async () => (await import("./pages/village/maker.js")).maker,
);
const village = later(
  "village/village",
  async () => (await import("./pages/village/page.js")).village,
);
const join = later("join", async () => (await import("./pages/join.js")).join);
const classroom = later(
  "classroom/classroom",
  async () => (await import("./pages/classroom/page.js")).classroom,
);

async function connect() {
  const local = hasServer ? undefined : await import("./pages/home/grown-ups.js");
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
      "/new/*": setup,
      "/learn/*": lesson,
      "/table/*": table,
      ...(hasServer && { "/join": join, "/classroom": classroom }),
      "/board/*": realTable("board"),
      "/throw/*": realTable("throw"),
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
