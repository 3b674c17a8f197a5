"""Each game as numbers: a module here under the game's own name.

Trained models depend on every order, shape and divisor in these modules, so none may change within
a version. That is why their limits are written out, and not read from the games' options.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Protocol, cast

from numpy.typing import ArrayLike

from threepigs.engine import BadOption, Move
from threepigs.engine.parts import part

VERSION: Final = 0


class Encoding(Protocol):
    """What an encoding module provides. Sizes depend on the number of players, and on no option.

    `seats` lists every seat in the order of play, beginning with the one that acts or observes.
    """

    OUTCOMES: Sequence[Move]
    """Every move that chance can ever make, in the order of their numbers."""

    def actions(self, seats: Sequence[int]) -> Sequence[Move]:
        """Every move that a player can ever make, in the order of their numbers."""
        ...

    def parts(self, state: Any, seats: Sequence[int]) -> Mapping[str, ArrayLike]:
        """All that matters in a position and its options, as named arrays from 0 to 1."""
        ...


def encoding_of(game: str) -> Encoding:
    """A registered game's encoding, or `BadOption`."""
    if found := part(__name__, game):
        return cast(Encoding, found)
    raise BadOption(f"The {game} game has no encoding for learning; it needs {__name__}.{game}.")


def seats_from(seat: int, players: int) -> list[int]:
    return [(seat + later) % players for later in range(players)]
