/** The transport to this browser's own worker. Whatever can be answered without Python is. */

import { Refused } from "../base/refused.js";
import { asset } from "../base/urls.js";
import * as database from "./database.js";
import { isEngineInTrouble, showTrouble, whileWaking } from "./notice.js";
import { Python } from "./python.js";
import { reloadOnce } from "./reloading.js";
import { Thinkers } from "./thinkers.js";

/** @import { Transport } from "../client/transport.js" */

const PATIENCE_SECONDS = 60;
const BROKEN = 1006;

/** @type {Python | null} */
let host = null;
const thinkers = new Thinkers((done) => host?.call("progress", [done]).catch(() => {}));
/** @type {Map<number, (message: unknown) => void>} */
const listeners = new Map();
let sockets = 0;

database.onLost.add(reloadOnce);

/** The worker that hosts the tables, started anew if it has ended. */
export function wake() {
  if (host && !host.ended) return host;
  host = new Python(true, {
    think: (question) => thinkers.think(question),
    hear: (number, text) => void listeners.get(number)?.(JSON.parse(text)),
    stored: showTrouble,
    lost: reloadOnce,
  });
  host.ready().then(
    () => isEngineInTrouble() && showTrouble(),
    ({ code }) => showTrouble(code),
  );
  return host;
}

// Safari freezes a page that is left, for the Back button. A worker frozen in the middle of a
// transaction would keep every other page from storing anything. A thawed page may fail to start
// a new worker, so it is loaded afresh.
addEventListener("pagehide", ({ persisted }) => persisted && host?.end());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

async function awake() {
  const python = wake();
  if (!python.isReady) await whileWaking(python.ready());
  return python;
}

/** @type {Transport["send"]} */
export async function send(method, path, { body = {} }) {
  const known = method === "GET" && (await withoutPython(path));
  if (known) return [200, known];
  // Firefox puts this to the user, so it waits until there is a game to keep.
  if (method === "POST" && /^\/(tables|records|imports|pigs|pig-imports)$/.test(path))
    askToPersist();
  const upload = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : undefined;
  const given = [method, path, JSON.stringify(upload ? {} : body), upload];
  const [status, answer, name] = JSON.parse(
    await (await awake()).call("request", given, PATIENCE_SECONDS),
  );
  return [status, name ? new File([answer], name) : (answer ?? {})];
}

let hasAsked = false;

function askToPersist() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/** @param {string} address */
async function withoutPython(address) {
  const [path, query] = address.split("?");
  const [, kind, id, part] = path.split("/");
  if (kind === "games") {
    const response = await fetch(asset(`answers${path}.json`)).catch(() => null);
    if (response?.ok) return response.json();
    throw new Refused(501, { code: "engine.not_fetched" });
  }
  const { over = "null", limit, offset } = Object.fromEntries(new URLSearchParams(query));
  if (kind === "pigs")
    return (await database.pigs(Number(limit), Number(offset))).map((row) => row.pig);
  if (kind !== "tables") return null;
  if (id) return part === "place" ? database.place(id) : !part && database.position(id);
  // The first page and its lessons are still of use.
  return database.summaries(JSON.parse(over), Number(limit), Number(offset)).catch((error) => {
    if (over !== "false") throw error;
    showTrouble(error.code);
    return [];
  });
}

/** @type {Transport["connect"]} */
export function connect(id, { since = -1 }, hear, closed) {
  const number = ++sockets;
  /** @type {Python | undefined} */
  let open;
  listeners.set(number, (message) => {
    hear(message);
    // Only now, so that starting it does not hold up the first tap.
    thinkers.prepare();
  });
  awake()
    .then((python) => {
      open = python;
      return listeners.has(number) && python.call("connect", [number, id, since]);
    })
    .then(
      (code) => listeners.delete(number) && closed(code),
      (error) => listeners.delete(number) && closed(BROKEN, error.status ? error : undefined),
    );
  const tell = (/** @type {string} */ name, /** @type {unknown[]} */ ...given) =>
    open?.call(name, [number, ...given]).catch(() => {});
  return {
    send: (message) => tell("say", JSON.stringify(message)),
    close: () => listeners.delete(number) && tell("disconnect"),
  };
}
