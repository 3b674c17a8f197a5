"""The rungs between a game's bots: a bot whose attention now and then lapses."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from threepigs.engine import Move

Strategy: TypeAlias = Callable[[Any, Random], Move]
"""Picks a move in one game's own kind of state. It keeps nothing from move to move."""

LADDER = tuple(f"level{number}" for number in range(1, 9))


@dataclass(frozen=True)
class Lapsing:
    attentive: Strategy
    careless: Strategy
    lapses: float
    """The share of moves that are the careless one's."""

    def __call__(self, state: Any, rng: Random) -> Move:
        return (self.careless if rng.random() < self.lapses else self.attentive)(state, rng)
