/** Joins the modules in a copy of `web/` into its `main.js`: `node bundle.js FOLDER`. */

import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";

const folder = process.argv[2];
const slashed = (name) => name.replaceAll(sep, "/");

// Each still runs only once it is imported, and `fromApp` in `device.py` finds it by its name.
const loaders = readdirSync(folder, { recursive: true })
  .map(slashed)
  .filter((name) => name.endsWith(".js"))
  .map((name) => `"${name}": () => import("./${name}")`);

const keepOwnAddresses = {
  name: "keep own addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const address = `(location.origin + "/static/${slashed(relative(folder, path))}")`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", address) };
    }),
};

await build({
  stdin: { contents: `window.bundled = {${loaders}}; import("./main.js");`, resolveDir: folder },
  outfile: join(folder, "main.js"),
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  minifyWhitespace: true,
  plugins: [keepOwnAddresses],
  logLevel: "error",
});
