"""The static app on a plain file host, and a device that plays there."""

import gzip
import json
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread
from urllib.parse import urlsplit
from zipfile import ZipFile

import httpx

from scripts.site import contents, writing
from support.browser.device import Device

FOLDER = "/some/where/"
DOWNLOAD_MS = 90_000
"""The whole app is over a thousand files, which a busy machine is slow to store."""
# No host does without these. Everything else, WebAssembly too, goes as plain bytes.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_SEEDING = "import random, secrets\nrandom.SystemRandom = lambda: random.Random(1)\n"

_SEND = """async ([method, path, type, bytes]) => {
  const { transport } = await fromApp("client/transport.js");
  const blob = new Blob([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))]);
  const body = !bytes ? undefined : type?.includes("json") ? JSON.parse(await blob.text()) : blob;
  for (;;) {
    const [status, answer] = await transport.send(method, path, { body });
    if (status !== 202)
      return [status, answer instanceof File ? await answer.text() : JSON.stringify(answer)];
  }
}"""


@cache
def seeded():
    """The site's contents, with chance fixed each time that its Python starts."""
    # Playwright keeps an event loop running on this thread.
    with ThreadPoolExecutor() as thread:
        found = thread.submit(contents.gather).result()
    library = BytesIO(found.pyodide["python_stdlib.zip"])
    with ZipFile(library, "a") as archive:
        archive.writestr("sitecustomize.py", _SEEDING)
    return found._replace(pyodide={**found.pyodide, "python_stdlib.zip": library.getvalue()})


def write(folder, **changed):
    """`changed` is text to add to the end of the app's files, as in `main_js="..."`."""
    app = dict(seeded().app)
    for name, text in changed.items():
        app[name.replace("_", ".")] += text.encode()
    writing.write(seeded()._replace(app=app), folder)
    return folder


class FileHost(ThreadingHTTPServer):
    """Serves a folder under a sub-path, and knows nothing of the app."""

    request_queue_size = 128

    def __init__(self, folder, compress):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.compress = folder, compress
        self.port = self.server_port
        self.url = f"http://127.0.0.1:{self.port}{FOLDER}"
        self.sent = []
        """Each file's name and size."""
        self.withholds = lambda name: False

    def owner_url(self):
        return self.url

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = urlsplit(self.path).path.removeprefix(FOLDER) or "index.html"
        file = self.server.folder / name
        if name.startswith("/") or not file.is_file() or self.server.withholds(name):
            return self.send_error(404)
        data = _compressed(file.read_bytes()) if self.server.compress else file.read_bytes()
        self.server.sent.append((name, len(data)))
        self.send_response(200)
        self.send_header("Content-Type", _TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        if self.server.compress:
            self.send_header("Content-Encoding", "gzip")
        # As GitHub Pages does.
        self.send_header("Cache-Control", "max-age=600")
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@cache
def _compressed(data):
    return gzip.compress(data, 6)


@contextmanager
def hosted(folder, compress=False):
    host = FileHost(folder, compress)
    Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


class SiteDevice(Device):
    """Its `api` is the one in its own page. It keeps nothing for offline unless it is told to."""

    def __init__(self, *arguments, service_workers="block", **settings):
        super().__init__(*arguments, service_workers=service_workers, **settings)
        self.api.close()
        self.api = httpx.Client(base_url="http://page", transport=httpx.MockTransport(self._ask))
        self._is_unused = False

    def address_of(self, path):
        return f"{self.server.url}#{path}"

    def visit(self, path, ready="h1"):
        # Python has just been started to store a game, and starting it again would double the time.
        if self._is_unused:
            self.go(path)
        else:
            self.page.goto("about:blank")
            self.page.goto(self.address_of(path))
        self._is_unused = False
        self.page.wait_for_selector(ready, state="attached")

    def launch(self):
        self.visit("/", ".world")
        return self

    def ready_for_offline(self):
        """From the first page, and back to it."""
        self.go("/grown-ups")
        self.page.wait_for_selector("[data-readiness=ready]", timeout=DOWNLOAD_MS)
        self.wait_until("navigator.serviceWorker.controller")
        self.go("/")
        return self

    def reopen(self, table):
        """Close the tab, and open a table in a new one."""
        self.page.close()
        self.page = self.new_tab()
        self.page.goto(self.address_of(f"/table/{table}"))
        self.settle()

    def forgive(self, text):
        """A refusal from a worker is not logged."""

    def _keep(self, response):
        return response.raise_for_status().json()["id"]

    def _ask(self, request):
        if self.page.url == "about:blank":
            self.launch()
            self._is_unused = True
        self.page.wait_for_selector("h1", state="attached")
        sent = [request.method, request.url.raw_path.decode(), request.headers.get("content-type")]
        status, text = self.page.evaluate(_SEND, [*sent, b64encode(request.content).decode()])
        return httpx.Response(status, text=text)

    def stored(self):
        """Everything in IndexedDB, as JSON."""
        return json.loads(self.page.evaluate(_DUMP))


_DUMP = """async () => {
  const answer = (it) => new Promise((done) => (it.onsuccess = () => done(it.result)));
  const database = await answer(indexedDB.open("threepigs"));
  const found = { version: database.version };
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    found[name] = keys.map((key, n) => [key, values[n]]);
  }
  database.close();
  return JSON.stringify(found);
}"""
