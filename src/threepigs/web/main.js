/** Where the pages start. */

import { claimOwnership } from "./app/api.js";
import { loadGames } from "./app/games.js";
import { start } from "./app/router.js";
import { keepTokensInACookie } from "./app/seats.js";
import { loadStyles } from "./app/styles.js";
import { loadTransport, local } from "./app/transport.js";
import { hasServer } from "./app/urls.js";
import { loadWords } from "./app/words.js";
import { textures } from "./art/materials.js";
import { landscape } from "./art/scenery.js";
import { listenToPointers } from "./input/pointers.js";
import { listenToToys } from "./input/toys.js";
import { classroom } from "./pages/classroom.js";
import { errorPage } from "./pages/error.js";
import { home } from "./pages/home.js";
import { join } from "./pages/join.js";
import { lesson } from "./pages/lesson.js";
import { moment } from "./pages/moment.js";
import { realTable } from "./pages/real-table.js";
import { replay } from "./pages/replay.js";
import { review } from "./pages/review.js";
import { rules } from "./pages/rules.js";
import { setup } from "./pages/setup.js";
import { shelf } from "./pages/shelf.js";
import { table } from "./pages/table.js";
import { render } from "./vendor/lit-html.js";

/** @import { Route } from "./app/router.js" */

render([textures, landscape], /** @type {HTMLElement} */ (document.getElementById("scenery")));
listenToPointers();
listenToToys();

/**
 * A page that is fetched, with its styles, only when it is visited.
 * @param {string} styles
 * @param {() => Promise<Route>} load
 * @returns {Route}
 */
const later = (styles, load) => async (name, arrival) =>
  (await Promise.all([load(), loadStyles(`styles/${styles}.css`)]))[0](name, arrival);

const book = later("tale", async () => (await import("./tale/book.js")).book);
const maker = later("own", async () => (await import("./own/maker.js")).maker);
const village = later("own", async () => (await import("./own/village.js")).village);

const loading = loadTransport();
const firstPage = loading.then(async () => {
  await Promise.all([loadGames(), ...(hasServer ? [claimOwnership(), keepTokensInACookie()] : [])]);
  await loadWords();
  await start(
    {
      "/": home,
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
loading.then(() => local?.startBehind(firstPage));
