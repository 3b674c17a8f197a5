"""How long the short, usual and long games are: `python3 dev.py benchmark lengths`.

It prints the numbers for each game's `lengths.js`.
"""

import time
from collections import defaultdict
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

import threepigs
from support.browser import chromium
from support.browser.device import Device
from support.browser.screens import PHONE
from support.server import running
from threepigs import lab
from threepigs.games import GAMES
from threepigs.lab.summary import percentile

_GAMES, _ROUNDS, _THINKING_SECONDS = 600, 8, 1.5
_LEVEL = "level3"

_LENGTHS = "async (game) => (await fromApp(`games/${game}/cover.js`)).cover.lengths?.byPlayers"
_WATCH = """async () => {
  const { TableUi } = await fromApp("table/ui.js");
  const show = TableUi.prototype.show;
  window.turns = [];
  TableUi.prototype.show = function (position) {
    const { turn } = position.view;
    if (turn !== turns.at(-1)?.[0]) turns.push([turn, Date.now() / 1000]);
    show.call(this, position);
  };
}"""


def _seconds(device: Any, game: str) -> None:
    """A person who taps where the hand points plays a robot, at the usual speed, with no voice."""
    table = device.lay(game, [{"name": "Ana"}, {"bot": _LEVEL}])
    device.launch().page.evaluate(_WATCH)
    device.go(f"/table/{table}")
    while device.next_target() and len(device.page.evaluate("turns")) <= 2 * _ROUNDS + 2:
        time.sleep(_THINKING_SECONDS)
        device.take_a_step()
    # The first two may be only the picking of pigs.
    turns, taken = device.page.evaluate("turns")[2:], defaultdict(list)
    for (seat, began), (_, ended) in pairwise(turns):
        taken["robot" if seat else "person"].append(ended - began)
    for who, times in taken.items():
        print(f"{game}, a {who}'s turn: {fmean(times):.1f} s, of {len(times)}", flush=True)


def _turns(game: str, players: int, options: dict[str, Any]) -> str:
    rules = threepigs.load(game, players=players, **options)
    match = lab.Match(rules, (partial(threepigs.bot, _LEVEL),) * players, seed=1)
    tally = lab.tally_of(match, _GAMES, lab.cores())
    # About half of chases go on after a huff that fells every house, so their median jumps about.
    mean = fmean(tally.turns.elements())
    return f"{mean:.0f} turns, and 19 in 20 within {percentile(tally.turns, 95)}"


def main() -> None:
    lengths = {}
    with (
        sync_playwright() as playwright,
        closing(chromium.launch(playwright)) as browser,
        TemporaryDirectory() as data,
        running(Path(data), seed=1) as server,
    ):
        for game in GAMES:
            usual = {"preferences": {"speed": "normal"}, "reduced_motion": "no-preference"}
            with closing(Device(browser, server, PHONE, **usual)) as device:
                _seconds(device, game)
                lengths[game] = device.page.evaluate(_LENGTHS, game) or {}
    for game, by_players in lengths.items():
        for players, choices in by_players.items():
            for length, (options, *_) in choices.items():
                steps = dict.fromkeys(range(1, int(players) + 1), options.get("head_start", 0))
                for gentle in (False, True):
                    rules = {**options, "head_start": steps, "gentle": gentle}
                    turns = _turns(game, int(players), rules)
                    print(f"{game}, {players} players, {length}, {gentle=}: {turns}")


if __name__ == "__main__":
    main()
