/**
 * Serves one version of the app from this device. Each folder is named for its content and has a
 * cache of its own, so two versions never mix, and an update fetches only the folders that changed.
 */

/** Filled in by the build: each folder's files with their digests, and the pages at the top. */
const FOLDERS = /** @type {Record<string, Record<string, string>>} */ ({});
const PAGES = /** @type {Record<string, [type: string, text: string]>} */ ({});

/** @type {any} TypeScript cannot know a page's globals and a service worker's at once. */
const worker = self;
/** @type {string} */
const SCOPE = worker.registration.scope;
const cacheName = (folder = "") => `threepigs ${SCOPE} ${folder}`;

/** A folder is stored whole or not at all. */
async function fill() {
  for (const [folder, files] of Object.entries(FOLDERS)) {
    const cache = await caches.open(cacheName(folder));
    if ((await cache.keys()).length) continue;
    const requests = (/** @type {RequestCache} */ cache) =>
      Object.entries(files).map(
        ([name, integrity]) => new Request(`${folder}/${name}`, { integrity, cache }),
      );
    // The page has just fetched most of them, but a bad copy may be among those.
    await cache.addAll(requests("default")).catch(() => cache.addAll(requests("reload")));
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
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => nameOf(url) in PAGES).length < 2) await worker.skipWaiting();
}

/** @param {string} url */
function nameOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
}

/** @param {{request: Request, respondWith: Function, waitUntil: Function}} event */
function serve(event) {
  const name = nameOf(event.request.url);
  const [folder] = name.split("/");
  if (Object.hasOwn(PAGES, name)) {
    const [type, text] = PAGES[name];
    event.respondWith(new Response(text, { headers: { "Content-Type": type } }));
    // Something else at this host may have cleared the caches.
    if (event.request.mode === "navigate") event.waitUntil(fill().catch(() => {}));
  } else if (Object.hasOwn(FOLDERS, folder)) {
    const kept = caches.match(SCOPE + name, { cacheName: cacheName(folder), ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropOldFolders().then(() => worker.clients.claim()));
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = serve;
