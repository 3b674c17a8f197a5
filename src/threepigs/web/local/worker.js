/** A worker that runs our Python: as the host of the tables, or as a thinker for it. */

import { expose, wrap } from "../vendor/comlink.js";
import * as database from "./database.js";
import { avoidWasmGcInSafari } from "./wasm-gc.js";

/** @type {any} */
let host;
/** @type {any} */
let thinking;

/** A file that did not arrive, as against a browser that cannot run it. */
class NotFetched extends Error {}

/** @type {import("./python.js").Calls} */
const page = wrap(/** @type {any} */ (self));

/** @type {import("./python.js").Calls} */
const calls = {
  /** @type {(folder: string, lock: string, isHost: boolean) => Promise<boolean>} */
  async start(folder, lock, isHost) {
    // The page waits for this lock, and so learns that the browser has killed this worker.
    navigator.locks
      ?.request(lock, () => page.locked().then(() => new Promise(() => {})))
      .catch(() => {});
    const python = await loadPython(folder).catch((error) => {
      if (!(error instanceof NotFetched)) throw error;
    });
    if (!python) return false;
    if (isHost) {
      const think = (/** @type {string} */ question) => page.think(question);
      host = python.pyimport("threepigs.local.host").Host(store, think);
    } else {
      thinking = python.pyimport("threepigs.local.thinking");
      thinking.warm_up();
    }
    return true;
  },
  request: (method, path, body, upload) => host.request(method, path, body, upload),
  connect: (number, id, since) =>
    host.connect(number, id, since, (/** @type {string} */ text) => void page.hear(number, text)),
  say: (number, text) => host.say(number, text),
  disconnect: (number) => host.disconnect(number),
  progress: (done) => host.thinkers.progress(done),
  think: (question) =>
    thinking.answer(question, (/** @type {number} */ done) => void page.progress(done)),
};
expose(calls);

database.onLost.add(() => page.lost());

/**
 * @param {string} name
 * @param {string} given
 */
async function store(name, given) {
  const outcome = await Reflect.get(
    database,
    name,
  )(...JSON.parse(given)).then(
    (/** @type {unknown} */ found) => ({ found }),
    (/** @type {{code: string}} */ { code }) => ({ failed: code }),
  );
  // Nobody is waiting for the answer to a bot's move, so the page is told how each write went.
  if (name === "write") page.stored(outcome.failed);
  return JSON.stringify(outcome);
}

/**
 * @template T
 * @param {Promise<T>} fetching
 * @returns {Promise<T>}
 */
const fetched = (fetching) => fetching.catch(() => Promise.reject(new NotFetched()));

/** @param {string | URL} url */
const download = (url) => fetched(fetch(url).then((it) => (it.ok ? it.blob() : Promise.reject())));

/** @param {string} folder */
async function loadPython(folder) {
  avoidWasmGcInSafari();
  const ours = download(new URL("../threepigs.zip", import.meta.url));
  const library = download(`${folder}python_stdlib.zip`);
  const engine = download(`${folder}pyodide.asm.wasm`);
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => fetched(import(folder + name)));
  const [loader, module, zip, stdlib, wasm] = await Promise.all([
    ...scripts,
    ours,
    library,
    engine,
  ]);
  // Pyodide would wait for ever for an engine that does not arrive or will not compile.
  if (!WebAssembly.validate(await wasm.arrayBuffer())) throw new Error("Pyodide cannot run here.");
  const python = await loader.loadPyodide({
    // It adds the file's name, which becomes a fragment. Some hosts do not send this media type.
    indexURL: `${URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }))}#`,
    // Beautiful Soup would warn of a part that the site leaves out.
    env: { PYTHONWARNINGS: "ignore::UserWarning" },
    stdLibURL: URL.createObjectURL(stdlib),
    lockFileURL: `${folder}pyodide-lock.json`,
    // Some hosts do not know `.mjs` either, so the site has this file under another name.
    createPyodideModule: module.default,
  });
  python.FS.writeFile("/threepigs.zip", new Uint8Array(await zip.arrayBuffer()), { canOwn: true });
  python.runPython("import sys; sys.path.append('/threepigs.zip')");
  return python;
}
