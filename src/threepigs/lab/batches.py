"""Cutting a long run into batches, any of which can be played anywhere."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from threepigs.bots import COMPILED_LEVELS, has_engine
from threepigs.bots.own import BotFailed
from threepigs.engine import BadOption
from threepigs.lab import sheet
from threepigs.lab.kernel import KernelMatch, kernel_of
from threepigs.lab.match import Match
from threepigs.lab.played import Games, Outcome
from threepigs.lab.tally import Tally

IN_HAND = 3
"""How many batches to deal ahead for each thread, so that none waits for the next."""
_LARGEST = 2**17
"""This bounds the memory that a batch takes, however fast the games are."""
_FASTEST_GROWTH = 4

Failure: TypeAlias = BotFailed | BadOption
"""A bot could not move or could not be made, or a game would not end."""


class Batch(NamedTuple):
    tallies: tuple[Tally, ...]
    """One for each match."""
    rows: bytes
    seconds: float
    failure: Failure | None = None
    """What stopped the game after the last one counted here."""


@dataclass(frozen=True)
class Job:
    """Matches that are played in step, so that they can be compared whenever the run stops."""

    matches: tuple[Match | KernelMatch, ...]
    """All of one kind."""
    has_rows: bool = False
    """Whether the first match's games are wanted as rows of a CSV file."""
    games: int = 0
    """How many of each match are to be played, which says whether compiling is worth the wait."""

    @property
    def kernel_game(self) -> str | None:
        """The game whose kernel must be ready. Its expert needs that in either engine."""
        game = self.matches[0].game.name
        return game if (self.is_compiled or self.has_expert) and has_engine(game) else None

    @property
    def has_expert(self) -> bool:
        return any(name in COMPILED_LEVELS for match in self.matches for name in match.levels)

    @property
    def is_compiled(self) -> bool:
        return all(isinstance(match, KernelMatch) for match in self.matches)

    def get_ready(self, tell: Callable[[str], object]) -> None:
        """Load the kernel now if it is to play, so that the wait is not timed with the games."""
        matches = [match for match in self.matches if isinstance(match, KernelMatch)]
        if matches:
            kernel = kernel_of(matches[0].game.name)
            levels = [level for match in matches for level in match.levels]
            kernel.speed_up(levels, self.games * len(matches), tell)
            kernel.load()

    def play(self, numbers: range) -> Batch:
        started = time.perf_counter()
        played, failure = self._games(numbers)
        tallies = tuple(map(Tally.of, played)) or (Tally(),) * len(self.matches)
        finished = numbers[: tallies[0].games]
        names = self.matches[0].levels
        rows = sheet.rows(played[0], finished, names) if self.has_rows and finished else b""
        return Batch(tallies, rows, time.perf_counter() - started, failure)

    def _games(self, numbers: range) -> tuple[list[Games], Failure | None]:
        """All the games before a failure count, so the result does not depend on the batches."""
        matches = [match for match in self.matches if isinstance(match, Match)]
        if not matches:
            return [match.games(numbers) for match in self.matches], None
        rounds: list[list[Outcome]] = []
        failure = None
        try:
            for number in numbers:
                rounds.append([match.play(number) for match in matches])
        except (BotFailed, BadOption) as error:
            # Without its causes, which Dask would pickle too, and which may be too deep for that.
            failure = type(error)(*error.args)
        is_team = matches[0].game.COOPERATIVE
        return [Games.of(outcomes, is_team) for outcomes in zip(*rounds, strict=True)], failure


class Dealer:
    """Deals runs of game numbers, sized to take about so many seconds each."""

    def __init__(self, games: int, seconds: float) -> None:
        self.left = range(games)
        self._seconds = seconds
        self._size = 1

    def take(self) -> range:
        numbers, self.left = self.left[: self._size], self.left[self._size :]
        return numbers

    def pace(self, batch: Batch) -> None:
        growth = self._seconds / max(batch.seconds, self._seconds / _FASTEST_GROWTH)
        self._size = max(1, min(round(growth * batch.tallies[0].games), _LARGEST))
