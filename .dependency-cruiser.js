/** Which of the pages' modules may import which. `docs/architecture.md` says what each folder holds. */

const WEB = "^src/threepigs/web/";

/** From the top. A folder may import only itself and those below it. */
const LAYERS = [
  "main.js",
  "pages",
  "games",
  "table",
  "pigs",
  "local",
  "client",
  "shell",
  "controls",
  "input",
  "audio",
  "words",
  "art",
  "base",
  "vendor",
];

/** Plain functions that a model may use, beside other models. */
const PURE = "(model|base/(ladder|names|refused)|client/games|games/[^/]+/(view|lengths))\\.js$";

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, above) =>
      forbid(
        "imports-point-down",
        { path: WEB + layer },
        { path: `${WEB}(${LAYERS.slice(0, above + 1).join("|")})` },
      ),
    ),
    forbid("every-folder-has-a-layer", {}, { pathNot: `${WEB}(${LAYERS.join("|")})(/|$)` }),
    forbid("no-circles", {}, { circular: true }),
    forbid("no-missing-modules", {}, { couldNotResolve: true }),
    forbid(
      "games-know-nothing-of-each-other",
      { path: `${WEB}games/([^/]+)/` },
      { path: `${WEB}games/[^/]+/`, pathNot: `${WEB}games/$1/` },
    ),
    forbid(
      "shared-code-names-no-game",
      { pathNot: `${WEB}games/` },
      { path: `${WEB}games/[^/]+/` },
    ),
    forbid("models-are-pure", { path: PURE }, { pathNot: PURE }),
  ],
};
