"""How long a child has nothing to do, against one robot, at the usual speed with the voice on."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import pairwise
from typing import Any

from threepigs.games import GAMES

MINUTES = 8
THINKING_SECONDS = 1
NOTICED_SECONDS = 1
"""Shorter waits, as between two hops, are left out of the percentile, which they would flatter."""

# A spell is [whether there is something to tap, when that began]. An ending is neither.
_WATCH = """{
  window.spells = [];
  setInterval(() => {
    const isPlaying = document.querySelector(".table") && !document.querySelector(".ending");
    const canAct = isPlaying ? !!document.querySelector("[data-waiting=true] [data-next]") : null;
    if (canAct !== spells.at(-1)?.[0]) spells.push([canAct, Date.now() / 1000]);
  }, 20);
}"""
_IS_DUE = f"""() => {{
  const [canAct, since] = spells.at(-1) ?? [];
  const thought = Date.now() / 1000 - Math.max(since, window.tapped ?? 0);
  const isDue = canAct && thought >= {THINKING_SECONDS};
  if (isDue) window.tapped = Date.now() / 1000;
  return isDue;
}}"""


def waits(new: Callable[..., Any]) -> None:
    """Every game is played at once, each on its own device, with the set-up page's defaults."""
    with ExitStack() as stack:
        preferences = {"speed": "normal", "voice": True}
        devices = {
            game: stack.enter_context(closing(new(preferences=preferences, painted=False)))
            for game in GAMES
        }
        for game, device in devices.items():
            device.context.add_init_script(_WATCH)
            _begin(device.launch(), game)
        for device in devices.values():
            device.page.evaluate("spells.length = 0")
        end = time.monotonic() + MINUTES * 60
        while time.monotonic() < end:
            for game, device in devices.items():
                if device.page.evaluate(_IS_DUE):
                    device.take_a_step()
                elif device.page.locator(".ending").count():
                    _begin(device, game)
            time.sleep(0.05)
        for game, device in devices.items():
            print(f"waits, {game}: {_summary(device.page.evaluate('spells'))}")


def _begin(device: Any, game: str) -> None:
    device.go(f"/new/{game}")
    device.press("Play")
    device.page.wait_for_selector(".table")


def _summary(spells: list[tuple[bool | None, float]]) -> str:
    lengths = [(it[0], after[1] - it[1]) for it, after in pairwise(spells)]
    idle = sorted(seconds for can_act, seconds in lengths if can_act is False)
    noticed = [it for it in idle if it >= NOTICED_SECONDS]
    share = sum(idle) / sum(seconds for can_act, seconds in lengths if can_act is not None)
    return (
        f"{len(noticed)}, median {noticed[len(noticed) // 2]:.1f} s,"
        f" 19 in 20 within {noticed[len(noticed) * 19 // 20]:.1f} s, longest {noticed[-1]:.1f} s;"
        f" watching {share:.0%} of the time"
    )
