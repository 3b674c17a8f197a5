"""How heavy the pages are and how quickly they answer: `python3 dev.py benchmark pages`.

Name any of `weight`, `taps`, `waits`, `lessons`, `village` and `static` to measure only those. With
`--beside=COMMIT` first, each part is also measured as it was at that commit.
"""

import math
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import static_app
from benchmarks.beside import checked_out
from benchmarks.spread import spread
from benchmarks.village import village
from benchmarks.waits import waits
from support.browser import chromium, positions
from support.browser.device import Device
from support.browser.fingers import Fingers
from support.browser.screens import PHONE
from support.server import running
from threepigs.games import GAMES

SLOWDOWN = 4
TAPS = 60
PRESS_MS = 80
GLANCE_SECONDS = 0.4
THINKING_SECONDS = 2

NewDevice = Callable[..., Any]

WATCH = Path(__file__).with_name("watch_taps.js")


def weight(new: NewDevice) -> None:
    """Bytes on the wire, headers included, from an empty cache to a game's first move."""
    for game in GAMES:
        with closing(new()) as device:
            sizes = _count_bytes(device)
            device.launch().tap(device.page.locator(f"[data-game={game}] .way-in"))
            device.press("Play")
            device.play(device.next_target()["id"])
            print(f"first visit, {game}: {sum(sizes) / 1000:.0f} kB in {len(sizes)} transfers")


def _count_bytes(device: Any) -> list[int]:
    sizes: list[int] = []
    network = device.context.new_cdp_session(device.page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda it: sizes.append(len(it["response"]["payloadData"])),
    )
    return sizes


def taps(new: NewDevice) -> None:
    """At the fullest tables, from the middle of a game. "Fast" only shortens the waits."""
    records = {
        "dice": positions.late_dice("roll", tiles=16, awards=True),
        "race": positions.late_race("roll"),
        "chase": positions.reach("chase", lambda view: view["phase"] == "act", players=3),
        "team": positions.reach("team", lambda view: view["to_go"] < 26, players=5),
    }
    for game, record in records.items():
        with closing(new(preferences={"speed": "fast"})) as device:
            device.context.add_init_script(path=WATCH)
            throttle = device.context.new_cdp_session(device.page)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            seen: list[dict[str, Any]] = []
            while len(seen) < TAPS:
                device.sit_at(record)
                _play(device, pause=0.3, most=TAPS - len(seen))
                seen += device.page.evaluate("taps")
        # A tap that leaves the board as it was is not answered until its move comes back.
        answers = [it["frame"] if it["changed"] else it.get("move", math.inf) for it in seen]
        print(f"finger up to the board's answer, {game}: {spread(answers)}")
        moves = [it["move"] for it in seen if "move" in it]
        print(f"finger up to the move being acted out, {game}: {spread(moves)}")


def lessons(new: NewDevice) -> None:
    for game in GAMES:
        with closing(new()) as device:
            device.launch().tap(device.page.locator(f"[data-game={game}] .learn"))
            began = time.monotonic()
            count = _play(device, pause=THINKING_SECONDS, most=1000)
            print(f"lesson, {game}: {time.monotonic() - began:.0f} s and {count} taps")


def _play(device: Any, pause: float, most: int) -> int:
    count, fingers = 0, Fingers(device)
    while count < most and (target := device.next_target()):
        device.page.wait_for_timeout(pause * 1000)
        touches = fingers.down((target["x"], target["y"]))
        time.sleep(PRESS_MS / 1000)
        fingers.up(*touches)
        count += 1
        # Looking for the next thing to tap would take the page's time while it answers.
        time.sleep(GLANCE_SECONDS)
    return count


def _measure(browser: Any, name: str) -> None:
    if name == "static":
        return static_app.measure(browser)
    with TemporaryDirectory() as data, running(Path(data), seed=1) as server:
        usual = {"preferences": {"speed": "normal"}, "reduced_motion": "no-preference"}
        PARTS[name](partial(Device, browser, server, PHONE, **usual))


PARTS = {part.__name__: part for part in (weight, taps, waits, lessons, village)}


def main(*wanted: str) -> None:
    commit = wanted[0].partition("--beside=")[2] if wanted else ""
    wanted = wanted[bool(commit) :]
    if not set(wanted) <= {*PARTS, "static"}:
        sys.exit(__doc__)
    with ExitStack() as stack:
        run_earlier = stack.enter_context(checked_out(commit)) if commit else None
        playwright = stack.enter_context(sync_playwright())
        browser = stack.enter_context(closing(chromium.launch(playwright)))
        for name in wanted or [*PARTS, "static"]:
            if run_earlier:
                print(f"At {commit}:", flush=True)
                run_earlier("benchmarks.pages", name)
            print(f"This checkout:\nChromium {browser.version}, {os.cpu_count()} cores")
            _measure(browser, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
