"""A position as numbers from 0 to 1, as one seat sees it."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from threepigs.adapters.checks import whole
from threepigs.adapters.encodings import encoding_of, seats_from
from threepigs.engine import State


def observe(state: State, seat: int) -> NDArray[np.float32]:
    """The position from that seat, as one flat array: its parts, end to end."""
    return np.concatenate(list(_parts(state, seat).values()), axis=None, dtype=np.float32)


def observe_parts(state: State, seat: int) -> dict[str, NDArray[np.float32]]:
    """The same numbers as `observe` gives, by name and in their own shapes."""
    return {name: np.array(part, np.float32) for name, part in _parts(state, seat).items()}


def _parts(state: State, seat: int) -> Mapping[str, ArrayLike]:
    game = state.game
    seats = seats_from(whole("seat", seat, 0, game.players - 1), game.players)
    return encoding_of(game.name).parts(state, seats)
