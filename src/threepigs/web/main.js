/** Where the pages start. */

import { claimOwnership } from "./app/api.js";
import { loadGames } from "./app/games.js";
import { start } from "./app/router.js";
import { keepTokensInACookie } from "./app/seats.js";
import { loadTransport, local } from "./app/transport.js";
import { hasServer } from "./app/urls.js";
import { loadWords } from "./app/words.js";
import { textures } from "./art/materials.js";
import { landscape } from "./art/scenery.js";
import { listenToPointers } from "./input/pointers.js";
import { classroom } from "./pages/classroom.js";
import { errorPage } from "./pages/error.js";
import { home } from "./pages/home.js";
import { join } from "./pages/join.js";
import { lesson } from "./pages/lesson.js";
import { moment } from "./pages/moment.js";
import { replay } from "./pages/replay.js";
import { review } from "./pages/review.js";
import { rules } from "./pages/rules.js";
import { setup } from "./pages/setup.js";
import { shelf } from "./pages/shelf.js";
import { table } from "./pages/table.js";
import { render } from "./vendor/lit-html.js";

render([textures, landscape], /** @type {HTMLElement} */ (document.getElementById("scenery")));
listenToPointers();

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
      "/shelf": shelf,
      "/shelf/*": replay,
      "/review/*": review,
      "/review/*/*": moment,
      "/rules/*": rules,
    },
    errorPage,
  );
});
loading.then(() => local?.startBehind(firstPage));
