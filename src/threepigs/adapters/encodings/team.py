"""The team game as numbers."""

from collections.abc import Mapping, Sequence

from numpy.typing import ArrayLike

from threepigs.adapters.encodings import Encoding
from threepigs.adapters.features import one_hot
from threepigs.engine.track import MATERIALS, ROLL, SPIN, Spinner
from threepigs.games.team import TeamState
from threepigs.games.team.moves import PIPS, Add, Keep
from threepigs.games.team.state import THROWS

_PHASES = ("roll", "throw", "keep", "add", "spin", "spinning", "over")
_OUTCOMES = (*(dice for dice, _ in THROWS), *map(Spinner, MATERIALS))
_ACTIONS = (ROLL, SPIN, *map(Keep, PIPS), *map(Add, MATERIALS))


def _parts(state: TeamState, seats: Sequence[int]) -> Mapping[str, ArrayLike]:
    return {
        "turn": one_hot(state.turn, seats),
        "phase": one_hot(state.phase, _PHASES),
        "dice": [one_hot(die, PIPS) for die in (*state.dice, None, None)[:2]],
        "square": one_hot(state.square, range(12)),
        "pieces": [held / 3 for held in state.pieces],
        "to_go": one_hot(state.to_go, range(29)),
    }


ENCODING = Encoding(outcomes=_OUTCOMES, actions=lambda seats: _ACTIONS, parts=_parts)
