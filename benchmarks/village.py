"""How quickly a large village opens, answers a touch, and follows a finger."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.spread import spread
from support.browser.fingers import Fingers
from support.browser.scenes import give_pigs

SLOWDOWN, ROUNDS, GLANCE_MS = 4, 8, 700
_ROUND = (
    *("[data-tool=paint]", "[data-tool=roof]", "[data-tool=call]", "[data-spot=wolf]"),
    *("[data-spot=wolf]", ".close-up .spot", "[data-spot=door]", "[data-spot=bath]"),
    *("[data-spot=bed]", ".close-up .walk", ".close-up .walk"),
)
_WATCH_FRAMES = """() => {
  window.gaps = [];
  let last = 0;
  const count = (now) => {
    if (last && window.isMoving) gaps.push(now - last);
    last = now;
    requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}"""


def _on_a_house(page: Any) -> tuple[float, float]:
    boxes = (it.bounding_box() for it in page.locator("[data-house]").all())
    box = next(it for it in boxes if 40 < it["x"] < 160)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _touches(page: Any, fingers: Fingers) -> list[float]:
    for _ in range(ROUNDS):
        fingers.tap(_on_a_house(page))
        for selector in _ROUND:
            fingers.wait(GLANCE_MS)
            box = page.locator(selector).bounding_box()
            fingers.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        fingers.wait(GLANCE_MS)
    return [it["frame"] for it in page.evaluate("taps.splice(0)")]


def _frames(page: Any, fingers: Fingers, start: Callable[[], Any], across: int) -> list[float]:
    for _ in range(ROUNDS):
        (touch,) = fingers.down(start())
        page.evaluate("window.isMoving = true")
        fingers.slide(touch, across, 60 * (across > 0), steps=30)
        page.evaluate("window.isMoving = false")
        fingers.up(touch)
        fingers.wait(GLANCE_MS)
    return list(page.evaluate("gaps.splice(0)"))


def village(new: Callable[..., Any]) -> None:
    for houses in (300, 3000):
        with closing(new()) as device:
            device.context.add_init_script(path=Path(__file__).with_name("watch_taps.js"))
            pig = give_pigs(device, count=1, houses=houses)[0]
            page, fingers = device.page, Fingers(device)
            throttle = device.context.new_cdp_session(page)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            began = time.monotonic()
            device.go(f"/village/{pig}")
            page.wait_for_selector("[data-house]")
            print(f"{houses} houses: opens in {time.monotonic() - began:.1f} s")
            fingers.wait(8000)
            print(f"{houses} houses, finger up to the answer: {spread(_touches(page, fingers))}")
            page.evaluate(_WATCH_FRAMES)
            dragging = _frames(page, fingers, partial(_on_a_house, page), 150)
            print(f"{houses} houses, between frames of a drag: {spread(dragging)}")
            drops = [it["frame"] for it in page.evaluate("taps")]
            print(f"{houses} houses, letting go to the answer: {spread(drops)}")
            scrolling = _frames(page, fingers, lambda: (280, 150), -250)
            print(f"{houses} houses, between frames of a scroll: {spread(scrolling)}", flush=True)
