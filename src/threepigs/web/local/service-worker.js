/**
 * Serves one version of the app from this device. Each folder is named for its content and has a
 * cache of its own, so two versions never mix, and an update fetches only the folders that changed.
 */

/**
 * Filled in by the build: each folder's files with their digests, and the few files that are
 * kept in this script itself, so that a page can say when the rest are gone.
 */
const FOLDERS = /** @type {Record<string, Record<string, string>>} */ ({});
const PAGES = /** @type {Record<string, [type: string, text: string]>} */ ({});

/** @type {any} TypeScript cannot know a page's globals and a service worker's at once. */
const worker = self;
/** @type {string} */
const SCOPE = worker.registration.scope;
const cacheName = (folder = "") => `threepigs ${SCOPE} ${folder}`;
/** @type {(folder: string, name: string) => string} */
const addressOf = (folder, name) => new URL(`${folder}/${name}`, SCOPE).href;

/** @type {Promise<void> | undefined} */
let filling;

/**
 * The browser, or anything else at this host, may clear the caches at any time.
 * @param {string} folder
 */
async function missingFrom(folder) {
  const cache = await caches.open(cacheName(folder));
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return Object.keys(FOLDERS[folder]).filter((name) => !kept.has(addressOf(folder, name)));
}

async function isWhole() {
  return (await Promise.all(Object.keys(FOLDERS).map(missingFrom))).flat().length === 0;
}

/** What a folder lacks is stored together or not at all. */
async function fetchMissing() {
  for (const [folder, digests] of Object.entries(FOLDERS)) {
    const names = await missingFrom(folder);
    const requests = (/** @type {RequestCache} */ cache) =>
      names.map(
        (name) => new Request(addressOf(folder, name), { integrity: digests[name], cache }),
      );
    const cache = await caches.open(cacheName(folder));
    // The page has just fetched most of them, but a bad copy may be among those.
    await cache.addAll(requests("default")).catch(() => cache.addAll(requests("reload")));
  }
}

function fill() {
  filling ??= fetchMissing().finally(() => {
    filling = undefined;
  });
  return filling;
}

/**
 * Tell a tab whether the app would open with no network, and mend it if not.
 * @param {{postMessage: (readiness: string) => void}} tab
 */
async function report(tab) {
  try {
    if (!(await isWhole())) {
      tab.postMessage("fetching");
      await fill();
    }
    tab.postMessage("ready");
  } catch {
    tab.postMessage("failed");
  }
}

async function dropOldFolders() {
  // The folders of an even newer version may be on their way.
  if (worker.registration.installing || worker.registration.waiting) return;
  const wanted = Object.keys(FOLDERS).map((folder) => cacheName(folder));
  for (const name of await caches.keys())
    if (name.startsWith(cacheName()) && !wanted.includes(name)) await caches.delete(name);
}

/** Another tab may be in the middle of a game. */
async function takeOver() {
  // By the time that it is mended a game may have begun, so it waits to be asked again.
  if (!(await isWhole())) return fill();
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => nameOf(url) === "index.html").length < 2) await worker.skipWaiting();
}

/** @param {string} url */
function nameOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
}

/** @param {string} name */
function cached(name) {
  const options = { cacheName: cacheName(name.split("/")[0]), ignoreVary: true };
  return caches.match(SCOPE + name, options).catch(() => undefined);
}

/**
 * Once its scripts are cleared, this version can start only if the host still has it. So the host's
 * page comes first, and ours is left to say that a network is needed.
 * @param {Request} request
 */
async function hostsPageIfCleared(request) {
  const app = Object.keys(FOLDERS).find((folder) => "main.js" in FOLDERS[folder]);
  if (request.mode !== "navigate" || (await cached(`${app}/main.js`))) return undefined;
  const response = await fetch(request).catch(() => undefined);
  return response?.ok ? response : undefined;
}

/** @param {{request: Request, respondWith: Function}} event */
function serve(event) {
  const { request } = event;
  const name = nameOf(request.url);
  if (Object.hasOwn(PAGES, name)) {
    const [type, text] = PAGES[name];
    const ours = new Response(text, { headers: { "Content-Type": type } });
    event.respondWith(hostsPageIfCleared(request).then((response) => response ?? ours));
  } else if (Object.hasOwn(FOLDERS, name.split("/")[0])) {
    event.respondWith(cached(name).then((response) => response ?? fetch(request)));
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropOldFolders().then(() => worker.clients.claim()));
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(event.data === "take over" ? takeOver() : report(event.source));
worker.onfetch = serve;
