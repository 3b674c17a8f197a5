"""A window of Firefox or WebKitGTK, played in with the mouse."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import httpx
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from support.browser import site
from support.server import running
from tests.browser.engines import drivers
from threepigs import records
from threepigs.server import pages

PATIENCE_S = 30

_KEEP = """const [id, token] = arguments;
  localStorage["threepigs.tokens"] = JSON.stringify({ [id]: token });"""

_SUMMARIES = """
  const answer = (it) => new Promise((done) => (it.onsuccess = () => done(it.result)));
  return answer(indexedDB.open("threepigs"))
    .then((it) => answer(it.transaction("tables").objectStore("tables").getAll()))
    .then((rows) => rows.map((it) => it.summary));"""

_SLOW_READER = """
  const channel = new BroadcastChannel("read for ever");
  channel.onmessage = () => {
    if (!host) return;
    indexedDB.open("threepigs").onsuccess = ({ target }) => {
      const tables = target.result.transaction("tables").objectStore("tables");
      const read = () => (tables.count().onsuccess = read);
      read();
      channel.postMessage("reading");
      channel.close();
    };
  };"""

_START_READING = """
  const channel = new BroadcastChannel("read for ever");
  channel.postMessage("start");
  window.holding = true;
  return new Promise((done) => (channel.onmessage = () => done(channel.close())));"""

_NEXT = """
  if (faults.length) return { faults };
  if (document.querySelector(".ending")) return { over: true };
  const waiting = document.querySelector(".table[data-waiting=true]");
  const next = document.querySelector("[data-next]");
  if (!waiting || !next) return null;
  const box = next.getBoundingClientRect();
  const board = document.querySelector(".board").getBoundingClientRect();
  takeABreath();
  return {
    id: next.dataset.id,
    at: [box.x + box.width / 2, box.y + box.height / 2],
    board: [board.width, board.height],
  };"""


@contextmanager
def probed_server(folder):
    """Serves a copy of the pages that loads `probe.js` first, as WebKit's driver cannot."""
    web = shutil.copytree(pages.WEB, folder / "web")
    shutil.copy(Path(__file__).with_name("probe.js"), web)
    index = (web / "index.html").read_text("utf-8")
    probe = '</title><script src="/static/probe.js"></script>'
    (web / "index.html").write_text(index.replace("</title>", probe), "utf-8")
    with patch.object(pages, "WEB", web), running(folder / "data", seed=1) as server:
        yield server


def probed_site(folder):
    probe = Path(__file__).with_name("probe.js").read_text("utf-8")
    added = {"browser-check_js": probe, "local/worker_js": _SLOW_READER}
    return site.hosted(site.write(folder, **added))


class Window:
    def __init__(self, driver, server):
        self.driver = driver
        self.server = server

    def visit(self, path):
        self.driver.get(self.server.url + path)
        self.wait_for("if (window.faults?.length || document.querySelector('h1')) return true")
        assert self.driver.execute_script("return faults") == []

    def sit_at_new(self, game, seats, **table):
        self._open(self._api("POST", "/tables", json={"game": game, "seats": seats, **table}))

    def sit_at(self, record):
        self._open(self._api("POST", "/records", content=records.write(record)))

    def _open(self, made):
        # Any address of the server's gives its storage, and this one loads nothing more.
        self.driver.get(f"{self.server.url}/static/icons/icon.svg")
        self.driver.execute_script(_KEEP, made["id"], made["token"])
        self.visit(f"/table/{made['id']}")

    def start_from(self, set_up_page):
        self.visit(set_up_page)
        self.driver.execute_script("document.querySelector('.go-on .main').click()")
        self.next_target()

    def position(self):
        """What the server has stored."""
        return self._api("GET", f"/tables/{self.driver.current_url.rsplit('/', 1)[1]}")

    def remember(self, name, value):
        self.driver.execute_script(
            "localStorage[arguments[0]] = arguments[1]", f"threepigs.{name}", json.dumps(value)
        )

    def kept_games(self):
        """What the static app has stored."""
        return self.driver.execute_script(_SUMMARIES)

    def hold_the_database(self):
        """Keep the static app's worker in the middle of a transaction for as long as it lives."""
        self.driver.execute_script(_START_READING)

    def _api(self, method, path, **request):
        address = f"{self.server.url}/api/v1{path}"
        return httpx.request(method, address, trust_env=False, **request).raise_for_status().json()

    def resize(self, size):
        drivers.resize(self.driver, size)
        self.wait_for(f"return innerWidth === {size[0]} && innerHeight === {size[1]}")

    def screenshot(self, path):
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    def wait_for(self, script):
        end = time.monotonic() + PATIENCE_S
        while not (found := self.driver.execute_script(script)):
            if time.monotonic() > end:
                shown = "return `${innerWidth} x ${innerHeight}: ${document.body.innerText}`"
                raise AssertionError(f"The page is stuck at {self.driver.execute_script(shown)}")
            time.sleep(0.04)
        return found

    def next_target(self):
        """What the hand points at, once the table is waiting; `None` when the game is over."""
        target = self.wait_for(_NEXT)
        assert "faults" not in target, f"The page went wrong: {target['faults']}"
        if "over" in target:
            return None
        assert min(target["board"]) >= 100, f"The board has no size: {target['board']}"
        return target

    def follow_the_hand(self, most):
        """Click where the hand points, up to `most` times, and give the ids of what was clicked."""
        clicked = []
        while (target := self.next_target()) and len(clicked) < most:
            mouse = ActionBuilder(self.driver, duration=0)
            mouse.pointer_action.move_to_location(*map(round, target["at"])).click()
            mouse.perform()
            clicked.append(target["id"])
        return clicked
