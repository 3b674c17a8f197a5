"""How often each level of the ladder beats the one below."""

from collections.abc import Iterator
from itertools import pairwise

import threepigs
from benchmarks.bots.figures import Figure
from benchmarks.bots.strength import share_of, with_interval
from threepigs.bots.ladder import LADDER

_GAMES = {"dice": 10_000, "chase": 2400}
_LEAST, _MOST = 0.57, 0.70
"""For the dice game. In the chase there is too little skill between the ends for such steps."""


def measure(scale: float) -> Iterator[Figure]:
    for name, count in _GAMES.items():
        games = max(1, round(count * scale))
        for below, level in pairwise(LADDER):
            share = share_of(threepigs.load(name), level, below, games)
            figure = Figure(f"{name}: `{level}` against `{below}`", with_interval(share, games))
            if name == "dice":
                is_met = _LEAST <= share <= _MOST
                figure = figure._replace(target=f"{_LEAST:.0%} to {_MOST:.0%}", is_met=is_met)
            yield figure
