"""The part of the pages' benchmark that measures the static app."""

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
  const { atTable } = await fromApp("app/api.js");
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

_WATCH_MOVES = """async () => {
  const send = Worker.prototype.postMessage;
  window.moveTimes = [];
  Worker.prototype.postMessage = function (message) {
    const [number, name, given] = message;
    const began = performance.now();
    const hear = ({ data }) => {
      if (data[0] !== number || data[1] !== "done") return;
      moveTimes.push(performance.now() - began);
      this.removeEventListener("message", hear);
    };
    if (name === "request" && given[1].endsWith("/moves")) this.addEventListener("message", hear);
    send.call(this, message);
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
        _opening(device)
        for game in GAMES:
            _playing(device, game)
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
    print(f"the whole app: {sum(dict(host.sent).values()) / 1e6:.2f} MB")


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
    device.sit_at_new(game, [{"name": "Ana"}, {"bot": "expert"}])
    device.page.evaluate(_WATCH_MOVES)
    table, hints, peak = f"/tables/{device.table}", list[float](), 0.0
    time.sleep(3)
    while device.next_target():
        position = device.position()
        if len(hints) < _HINTS and position["to_move"] == 0 and len(position["actions"]) > 1:
            hints.append(_timed(device.api.post, f"{table}/hints", json={"seq": position["seq"]}))
        device.take_a_step()
        peak = max(peak, _megabytes(device))
    print(f"a move stored and answered, {game}: {spread(device.page.evaluate('moveTimes'))}")
    if hints:
        print(f"a hint, {game}: {spread(hints)}")
    seconds = _timed(device.api.get, f"{table}/review") / 1000
    print(f"the review of {device.position()['moves']} moves, {game}: {seconds:.1f} s")
    print(f"the tab's memory, {game}: {max(peak, _megabytes(device)):.0f} MB at most")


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


def _megabytes(device: Any) -> float:
    """Of the renderer that holds the page and its workers, with its share of the libraries."""
    session = device.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    ids = [it["id"] for it in processes if it["type"] == "renderer"]
    texts = [Path(f"/proc/{it}/smaps_rollup").read_text() for it in ids]
    return max(int(text.split("Pss:")[1].split()[0]) for text in texts) * 1024 / 1e6
