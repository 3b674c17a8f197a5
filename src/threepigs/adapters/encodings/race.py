"""The race game as numbers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from threepigs.adapters.encodings import Encoding
from threepigs.adapters.features import one_hot, proportions
from threepigs.engine import Move
from threepigs.engine.track import MATERIALS, ROLL, SPIN, Spinner
from threepigs.games.race import RaceState
from threepigs.games.race.moves import PIPS, Die, Take
from threepigs.games.race.pigs import PIECES_IN_A_HOUSE
from threepigs.games.race.track import LANE_LENGTH, MIDDLE, Place

LONGEST_TRACK = 60
_PHASES = ("roll", "throw", "spin", "spinning", "take", "over")
_PLACES = (
    *(Place("loop", square) for square in range(LONGEST_TRACK)),
    *(Place("lane", square) for square in range(LANE_LENGTH)),
    MIDDLE,
)

_OUTCOMES: Sequence[Move] = (*map(Die, PIPS), *map(Spinner, MATERIALS))


def _actions(seats: Sequence[int]) -> Sequence[Move]:
    return (ROLL, SPIN, *map(Take, seats[1:]))


def _parts(state: RaceState, seats: Sequence[int]) -> Mapping[str, ArrayLike]:
    pigs = [state.pigs[seat] for seat in seats]
    return {
        "turn": one_hot(state.turn, seats),
        "phase": one_hot(state.phase, _PHASES),
        "taking": one_hot(state.spinner if state.phase == "take" else None, MATERIALS),
        "places": [one_hot(pig.place, _PLACES) for pig in pigs],
        "pieces": [[held / PIECES_IN_A_HOUSE for held in pig.pieces] for pig in pigs],
        "track": _squares(state.game.track),
        "spinner": proportions(state.game.spinner, MATERIALS),
        "options": [state.game.gentle],
    }


@lru_cache(maxsize=64)
def _squares(track: str) -> ArrayLike:
    return np.array([one_hot(letter, "MstbwG") for letter in track.ljust(LONGEST_TRACK)])


ENCODING = Encoding(outcomes=_OUTCOMES, actions=_actions, parts=_parts)
