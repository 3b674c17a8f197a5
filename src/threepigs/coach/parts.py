"""Each game's part of the coach: the `COACH` of the package here that has the game's name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from threepigs.engine import Json, Move, State
from threepigs.engine.parts import part

S = TypeVar("S", bound=State)
Line: TypeAlias = tuple[Move, ...]
"""One player's best moves, until chance or someone else is to move."""


@dataclass(frozen=True, kw_only=True)
class GameCoach(Generic[S]):
    reasons: Callable[[S, Line, Line], Iterable[Json]] = lambda state, line, obvious: ()
    """Messages that are true of a line and speak for it, the weightiest first."""
    passed_up: Callable[[S, Line, Line], Json | None] = lambda state, best, obvious: None
    """Something that looks better than the best line."""
    shortfall: Callable[[S, Line, Line], Json | None] = lambda state, line, best: None
    """What a worse line lacks."""
    odds: Callable[[S, Move], Sequence[Json]] = lambda state, move: ()
    """A few lines of exact odds for what follows a legal move."""
    odds_of_line: Callable[[S, Line, Json], Sequence[Json]] | None = None
    """The odds to give with a line and its reason, if not those of its first move."""
    awkwardness: Callable[[S, Move], Any] = lambda state, move: 0
    """A sort key that puts the most natural of equally good moves first."""


def coach_of(game: str) -> GameCoach[Any]:
    module = part(__package__, game)
    return module.COACH if module else GameCoach()
