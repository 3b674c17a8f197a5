"""Each game's part of the coach: the `COACH` of the package here that has the game's name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from threepigs.engine import Json, Move, State
from threepigs.engine.parts import part

S = TypeVar("S", bound=State)
Line: TypeAlias = tuple[Move, ...]
"""One player's best moves, until chance or someone else is to move."""


@dataclass(frozen=True, kw_only=True)
class GameCoach(Generic[S]):
    reason: Callable[[S, Line], Json | None] = lambda state, line: None
    """A message that is true of the best moves from here, or `None` for a general reason."""
    odds: Callable[[S, Move], Sequence[Json]] = lambda state, move: ()
    """A few lines of exact odds for what follows a legal move."""
    awkwardness: Callable[[S, Move], Any] = lambda state, move: 0
    """A sort key that puts the most natural of equally good moves first."""


def coach_of(game: str) -> GameCoach[Any]:
    module = part(__package__, game)
    return module.COACH if module else GameCoach()
