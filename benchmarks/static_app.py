"""The part of the pages' benchmark that measures the static app."""

import re
import time
from collections.abc import Callable
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.spread import spread
from support.browser import chromium, positions, site
from support.browser.screens import PHONE
from threepigs.games import GAMES

_OPENINGS, _MOVES, _HINTS, _SAVED = 5, 200, 30, 500
_PAUSE_SECONDS = 0.15
_HEADERS = "game: dice\nflowerpots: door=0 window=0 roof=0\n"
_IDLE_TURN = "roll\ndice wolf wolf door window roof\n"
_LAST_TURN = "roll\ndice door door window window roof\n"

_WATCH = """window.seen = {};
new MutationObserver(() => {
  if (document.querySelector(".board > *")) seen.board ??= performance.now();
  if (document.querySelector(".table[data-waiting=true]")) seen.tap ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""

# A move and its take-back are each stored, and leave the game as long as it was.
_TIME_MOVES = """async ([id, count]) => {
  const { atTable } = await fromApp("client/api.js");
  let { seq } = await atTable("GET", id);
  const times = [];
  while (times.length < count) {
    const began = performance.now();
    ({ seq } = await atTable("POST", id, "/moves", { seq, move: "stop" }));
    times.push(performance.now() - began);
    ({ seq } = await atTable("POST", id, "/take-backs", { seq }));
  }
  return times;
}"""

# When each of Comlink's calls that plays a move is sent, answered and read.
_WATCH_PAGE = """() => {
  const send = Worker.prototype.postMessage;
  window.sent = [];
  Worker.prototype.postMessage = function (message) {
    const { id, path, argumentList } = message;
    if (path?.[0] === "request" && argumentList[1].value.endsWith("/moves")) {
      const call = { id, began: Date.now() };
      const hear = ({ data }) => {
        if (data.id !== id) return;
        sent.push({ ...call, read: Date.now() });
        this.removeEventListener("message", hear);
      };
      this.addEventListener("message", hear);
    }
    send.call(this, message);
  };
}"""
_WATCH_WORKER = """() => {
  const send = postMessage;
  self.answered = {};
  self.postMessage = (message) => {
    answered[message.id] = Date.now();
    send(message);
  };
}"""


def measure(browser: Any) -> None:
    """In a profile on disk, as a family's is: a private one keeps its storage in memory."""
    with (
        TemporaryDirectory() as folder,
        site.hosted(site.write(Path(folder, "site")), compress=True) as host,
        closing(_OnDisk(browser, Path(folder, "profile")).device(host)) as device,
    ):
        _weight(device, host)
        host.stop()
        device.page.evaluate(_WATCH_PAGE)
        device.page.workers[0].evaluate(_WATCH_WORKER)
        for game in GAMES:
            _playing(device, game)
        _opening(device)
        _growth(device)


class _OnDisk:
    def __init__(self, browser: Any, profile: Path) -> None:
        self.browser, self.profile = browser, profile

    def new_context(self, **settings: Any) -> Any:
        return chromium.launch_with_profile(self.browser.browser_type, self.profile, **settings)

    def device(self, host: Any) -> Any:
        return site.SiteDevice(self, host, PHONE, service_workers="allow")


def _weight(device: Any, host: Any) -> None:
    device.launch().ready_for_offline()
    # The first worker is started once the page is showing.
    first = sum(size for _, size in takewhile(lambda it: "worker" not in it[0], host.sent))
    print(f"first page: {first / 1000:.0f} kB")
    sizes = dict(host.sent)
    speech = sum(size for name, size in sizes.items() if name.startswith("speech"))
    print(f"the app without its recordings: {(sum(sizes.values()) - speech) / 1e6:.2f} MB")
    print(f"the recordings: {speech / 1e6:.2f} MB")


def _opening(device: Any) -> None:
    device.context.add_init_script(_WATCH)
    for game, record in {
        "dice": positions.late_dice("roll"),
        "chase": positions.late_chase(),
    }.items():
        table, seen = device.store(record), []
        for _ in range(_OPENINGS):
            device.reopen(table)
            seen.append(device.page.evaluate("seen"))
        for what, key in (("the board", "board"), ("the first possible tap", "tap")):
            print(f"opening offline to {what}, {game}: {spread([it[key] for it in seen])}")


def _playing(device: Any, game: str) -> None:
    """A usual game against the expert, with a hint before each of its first moves."""
    device.go(f"/table/{device.lay(game, [{'name': 'Ana'}, {'bot': 'expert'}])}")
    table, hints, peak = f"/tables/{device.table}", list[float](), (0.0, 0.0)
    time.sleep(3)
    while device.next_target():
        position = device.position()
        if len(hints) < _HINTS and position["to_move"] == 0 and len(position["actions"]) > 1:
            hints.append(_timed(device.api.post, f"{table}/hints", json={"seq": position["seq"]}))
        peak = max(peak, _megabytes(device))
        time.sleep(_PAUSE_SECONDS)
        device.take_a_step()
        # Looking for the next thing to tap would take the page's time while it answers.
        time.sleep(_PAUSE_SECONDS)
    sent, answered = (
        device.page.evaluate("sent.splice(0)"),
        device.page.workers[0].evaluate("answered"),
    )
    times = [answered[it["id"]] - it["began"] for it in sent]
    print(f"a move stored and answered, {game}: {spread(times)}")
    print(f"and read by the page, {game}: {spread([it['read'] - it['began'] for it in sent])}")
    if hints:
        print(f"a hint, {game}: {spread(hints)}")
    seconds = _timed(device.api.get, f"{table}/review") / 1000
    print(f"the review of {device.position()['moves']} moves, {game}: {seconds:.1f} s")
    own, shared = max(peak, _megabytes(device))
    print(f"the tab's most memory, {game}: {own:.0f} MB, and {shared:.0f} MB of Chromium's code")


def _growth(device: Any) -> None:
    short, long = (device.store(_HEADERS + _IDLE_TURN * it + _LAST_TURN) for it in (1, 249))

    def report(what: str, table: str) -> None:
        print(f"{what}: {spread(device.page.evaluate(_TIME_MOVES, [table, _MOVES]))}")

    report("move 5", short)
    report("move 501", long)
    short = device.store(_HEADERS + _IDLE_TURN + _LAST_TURN)
    for _ in range(_SAVED):
        device.store(_HEADERS + _IDLE_TURN * 25)
    report(f"move 5 with {_SAVED} more saved games", short)


def _timed(ask: Callable[..., Any], *arguments: Any, **named: Any) -> float:
    began = time.perf_counter()
    ask(*arguments, **named).raise_for_status()
    return (time.perf_counter() - began) * 1000


def _megabytes(device: Any) -> tuple[float, float]:
    """Of the process that holds the page and its workers: its own, and its share of files."""
    session = device.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    ids = [it["id"] for it in processes if it["type"] == "renderer"]
    texts = [Path(f"/proc/{it}/smaps_rollup").read_text() for it in ids]
    sizes = [dict(re.findall(r"Pss_(\w+): +(\d+)", text)) for text in texts]
    own, files = max((int(it["Anon"]) + int(it["Shmem"]), int(it["File"])) for it in sizes)
    return own * 1024 / 1e6, files * 1024 / 1e6
