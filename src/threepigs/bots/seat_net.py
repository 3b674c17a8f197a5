"""A small neural network that turns what is known of each seat into its chance of winning.

Every seat is scored by the same weights, so one network serves any number of players.
`scripts/train/fitting.py` fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from operator import add, mul
from typing import NamedTuple, TypeAlias

Numbers: TypeAlias = tuple[float, ...]
WEIGHTS = "weights.json"


class Seat(NamedTuple):
    alone: Numbers
    """What is true of the seat whatever the others do. Many positions share it."""
    among: Numbers
    """How it stands among the others, beginning with the log of a first guess at its chance."""


class SeatNet:
    def __init__(self, weights: dict[str, list[Numbers]]) -> None:
        """Each matrix has a row for each hidden unit; `out` and `direct` have one row."""
        self._own, self._rival, self._among = weights["own"], weights["rival"], weights["among"]
        (self._out,), (self._direct,) = weights["out"], weights["direct"]
        self._inputs = lru_cache(maxsize=2048)(self._weigh)

    def _weigh(self, alone: Numbers, rivals: int) -> tuple[list[float], list[float]]:
        """What a seat adds to its own hidden units, and to each rival's."""
        return (
            [sum(map(mul, row, alone)) for row in self._own],
            [sum(map(mul, row, alone)) / rivals for row in self._rival],
        )

    def chances(self, seats: Sequence[Seat]) -> Numbers:
        inputs = [self._inputs(seat.alone, len(seats) - 1) for seat in seats]
        scores = []
        for index, (_, among) in enumerate(seats):
            hidden = inputs[index][0]
            for _, rival in inputs[:index] + inputs[index + 1 :]:
                hidden = list(map(add, hidden, rival))
            score = sum(map(mul, self._direct, among))
            for unit, row, out in zip(hidden, self._among, self._out, strict=True):
                if (level := sum(map(mul, row, among), unit)) > 0:
                    score += out * level
            scores.append(score)
        return softmax(scores)


@cache
def shipped(package: str) -> SeatNet:
    return SeatNet(json.loads((files(package) / WEIGHTS).read_text(encoding="utf-8")))


def softmax(scores: Sequence[float]) -> Numbers:
    top = max(scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds)
    return tuple([it / total for it in odds])


def mean(outcomes: Sequence[tuple[Numbers, float]]) -> Numbers:
    """Each seat's chance, given its chance after each outcome and the odds of that outcome."""
    values, odds = zip(*outcomes, strict=True)
    return tuple([sum(map(mul, seat, odds)) for seat in zip(*values, strict=True)])
