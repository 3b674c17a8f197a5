"""What a compiled copy of a game's rules and bots offers to the rest of the program."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from threepigs.engine import BadOption, State


class Unavailable(BadOption):
    """This needs a compiled engine, which this machine cannot run. The message says why."""


class Played(NamedTuple):
    """A run of games, with a number for each."""

    scores: Sequence[Sequence[int]]
    """For each seat."""
    winners: Sequence[int]
    """A bit for each winning seat; the lowest is the first seat's."""
    moves: Sequence[int]
    turns: Sequence[int]


class Engine(Protocol):
    def is_available(self) -> bool:
        """Whether this machine can run it."""
        ...

    def load(self) -> None:
        """Make it ready in this process, which `play` would otherwise do."""
        ...

    def speed_up(self, levels: Sequence[str], games: int, tell: Callable[[str], object]) -> None:
        """Change to native code, if there is a compiler and so many games repay the wait.

        The games stay the same. `tell` is given a sentence if loading will now take long.
        """
        ...

    def can_play_from(self, state: State) -> bool:
        """It always can from a game's opening."""
        ...

    def play(
        self, start: State, seatings: Sequence[Sequence[str]], seed: int, numbers: range
    ) -> Played:
        """Play games between built-in bots, without holding the interpreter lock.

        Game `n` has the levels `seatings[n % len(seatings)]`, and it and the seed decide the rest.
        """
        ...
