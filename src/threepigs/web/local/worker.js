/** A worker that runs our Python: as the host of the tables, or as a thinker for it. */

import { callsOver } from "./calls.js";
import * as database from "./database.js";
import { avoidWasmGcInSafari } from "./wasm-gc.js";

/** @type {any} */
let host;
/** @type {any} */
let thinking;

/** A file that did not arrive, as against a browser that cannot run it. */
class NotFetched extends Error {}

const page = callsOver(/** @type {any} */ (self), {
  /** @type {(folder: string, lock: string, isHost: boolean) => Promise<boolean>} */
  async start(folder, lock, isHost) {
    // The page waits for this lock, and so learns that the browser has killed this worker.
    navigator.locks
      ?.request(lock, () => page("locked").then(() => new Promise(() => {})))
      .catch(() => {});
    const python = await loadPython(folder).catch((error) => {
      if (!(error instanceof NotFetched)) throw error;
    });
    if (!python) return false;
    if (isHost) {
      const think = (/** @type {string} */ question) => page("think", question);
      host = python.pyimport("threepigs.local.host").Host(store, think);
    } else {
      thinking = python.pyimport("threepigs.local.thinking");
      thinking.warm_up();
    }
    return true;
  },
  request: (method, path, body, upload) => host.request(method, path, body, upload),
  connect: (number, id, since) =>
    host.connect(
      number,
      id,
      since,
      (/** @type {string} */ text) => void page("hear", number, text),
    ),
  say: (number, text) => host.say(number, text),
  disconnect: (number) => host.disconnect(number),
  progress: (done) => host.thinkers.progress(done),
  think: (question) =>
    thinking.answer(question, (/** @type {number} */ done) => void page("progress", done)),
});

database.onLost.add(() => page("lost"));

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
  if (name === "write") page("stored", outcome.failed);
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
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => fetched(import(folder + name)));
  const [loader, module, zip, stdlib] = await Promise.all([...scripts, ours, library]);
  /** @type {any} */
  const python = await new Promise((done, fail) => {
    // Pyodide would wait for ever if this failed, and needs a media type that some hosts do not send.
    WebAssembly.instantiateStreaming = (source, imports) => {
      const made = fetched(Promise.resolve(source)).then(async ({ ok, body }) => {
        if (!ok) throw new NotFetched();
        const typed = new Response(body, { headers: { "Content-Type": "application/wasm" } });
        const module = await WebAssembly.compileStreaming(typed).catch((error) => {
          throw error instanceof TypeError ? new NotFetched() : error;
        });
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      });
      made.catch(fail);
      return made;
    };
    const settings = {
      indexURL: folder,
      stdLibURL: URL.createObjectURL(stdlib),
      lockFileURL: `${folder}pyodide-lock.json`,
      // Some hosts do not know `.mjs` either, so the site has this file under another name.
      createPyodideModule: module.default,
    };
    loader.loadPyodide(settings).then(done, fail);
  });
  python.FS.writeFile("/threepigs.zip", new Uint8Array(await zip.arrayBuffer()), { canOwn: true });
  python.runPython("import sys; sys.path.append('/threepigs.zip')");
  return python;
}
