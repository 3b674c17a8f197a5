"""What a compiled copy of a game's rules and bots offers to the rest of the program."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from threepigs.engine import BadOption, Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Unavailable(BadOption):
    """This needs a compiled engine, which this machine cannot run. The message says why."""


class Played(NamedTuple):
    """A run of games, with a row for each."""

    scores: NDArray[np.int64]
    """A column for each seat."""
    winners: NDArray[np.int64]
    """A bit for each winning seat; the lowest is the first seat's."""
    moves: NDArray[np.int64]
    turns: NDArray[np.int64]


class Engine(Protocol):
    def is_available(self) -> bool:
        """Whether its libraries are installed. This imports none of them."""
        ...

    def is_compiled(self) -> bool:
        """Whether it can be used without a wait for the compiler."""
        ...

    def compile_in_background(self) -> None:
        """Start compiling in another process if need be, and return at once."""
        ...

    def load(self) -> None:
        """Make it ready in this process, waiting for the compiler if need be."""
        ...

    def play(
        self, game: Game, seatings: Sequence[Sequence[str]], seed: int, numbers: range
    ) -> Played:
        """Play games between built-in bots, without holding the interpreter lock.

        Game `n` has the levels `seatings[n % len(seatings)]`, and it and the seed decide the rest.
        """
        ...
