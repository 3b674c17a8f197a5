"""Each game as numbers: the `ENCODING` of the module here that has the game's name.

Trained models depend on every order, shape and divisor in these modules, so none may change within
a version. That is why their limits are written out, and not read from the games' options.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from numpy.typing import ArrayLike

from threepigs.engine import BadOption, Move
from threepigs.engine.parts import part

VERSION: Final = 0


@dataclass(frozen=True, kw_only=True)
class Encoding:
    """Sizes depend on the number of players, and on no option.

    Each function takes every seat in the order of play, from the one that acts or observes.
    """

    outcomes: Sequence[Move]
    """Every move that chance can ever make, in the order of their numbers."""
    actions: Callable[[Sequence[int]], Sequence[Move]]
    """Every move that a player can ever make, in the order of their numbers."""
    parts: Callable[[Any, Sequence[int]], Mapping[str, ArrayLike]]
    """All that matters in a state and its options, as named arrays from 0 to 1."""


def encoding_of(game: str) -> Encoding:
    """A registered game's encoding, or `BadOption`."""
    if module := part(__name__, game):
        encoding: Encoding = module.ENCODING
        return encoding
    raise BadOption(f"The {game} game has no encoding for learning; it needs {__name__}.{game}.")


def seats_from(seat: int, players: int) -> list[int]:
    return [(seat + later) % players for later in range(players)]
