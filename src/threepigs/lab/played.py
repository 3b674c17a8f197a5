"""How games ended: one at a time, or a run of them as arrays."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.int64]


class Outcome(NamedTuple):
    bots: Sequence[int]
    """Which of the match's bots had each seat."""
    pigs: Sequence[str]
    """Which pig each seat had; empty in a game where all pigs are alike."""
    scores: Sequence[int]
    winners: Sequence[int]
    moves: int
    turns: int
    first: int = 0
    """The seat that had the first turn."""


class Games(NamedTuple):
    """A run of games. Each array has a column for each game, and the first four a row a seat."""

    bots: Numbers
    pigs: Numbers
    """Places in `pig_names`; all 0 if that is empty."""
    scores: Numbers
    won: Numbers
    """1 for each winner, and 0 for the rest."""
    moves: Numbers
    turns: Numbers
    pig_names: tuple[str, ...] = ()
    first: Sequence[int] = ()
    is_team: bool = False
    """If so, a win is whole for every winner."""

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], is_team: bool = False) -> Self:
        names = tuple(sorted({pig for it in outcomes for pig in it.pigs}))
        seats = range(len(outcomes[0].bots))
        return cls(
            np.array([it.bots for it in outcomes]).T,
            np.array([[*map(names.index, it.pigs)] or [0] * len(seats) for it in outcomes]).T,
            np.array([it.scores for it in outcomes]).T,
            np.array([[int(seat in it.winners) for it in outcomes] for seat in seats]),
            np.array([it.moves for it in outcomes]),
            np.array([it.turns for it in outcomes]),
            names,
            [it.first for it in outcomes],
            is_team,
        )
