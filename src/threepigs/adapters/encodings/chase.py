"""The chase game as numbers."""

from collections.abc import Mapping, Sequence

from numpy.typing import ArrayLike

from threepigs.adapters.encodings import Encoding
from threepigs.adapters.features import one_hot
from threepigs.engine import Move
from threepigs.games.chase import ChaseState
from threepigs.games.chase.houses import HUFFS
from threepigs.games.chase.moves import END, Build, Drop, Gather, Huff, Pick, Scatter, Step, Wolf
from threepigs.games.chase.tuning import GIFTS, MATERIALS, WOLF_DIE
from threepigs.games.chase.wood import HOMES, RINGS, SPACES

MOST = {
    "action_points": 10,
    "walls": 6,
    "load": 4,
    "nightfall": 20,
    "rounds": 200,
    "straw": 15,
    "sticks": 12,
    "bricks": 6,
}
_PHASES = ("pick", "scatter", "act", "wolf", "replace", "huff", "over")

_OUTCOMES: Sequence[Move] = (
    *(Scatter(material, space) for material, ring in RINGS.items() for space in ring),
    *map(Wolf, sorted(set(WOLF_DIE))),
    *map(Huff, HUFFS),
)


def _actions(seats: Sequence[int]) -> Sequence[Move]:
    return (
        END,
        *map(Pick, GIFTS),
        *map(Build, MATERIALS),
        *map(Drop, MATERIALS),
        *map(Step, SPACES),
        *map(Gather, SPACES),
    )


def _parts(state: ChaseState, seats: Sequence[int]) -> Mapping[str, ArrayLike]:
    game, dusk = state.game, state.turns_to_nightfall
    pigs = [state.pigs[seat] for seat in seats]
    queue = [state.finished.index(seat) if seat in state.finished else None for seat in seats]
    return {
        "turn": one_hot(state.turn, seats),
        "phase": one_hot(state.phase, _PHASES),
        "points": [min(1, state.points / MOST["action_points"])],
        "pigs": [one_hot(pig.kind, GIFTS) for pig in pigs],
        "homes": [one_hot(HOMES[seat], HOMES) for seat in seats],
        "spaces": [one_hot(pig.space, SPACES) for pig in pigs],
        "loads": [[pig.load.count(it) / MOST["load"] for it in MATERIALS] for pig in pigs],
        "walls": [[pig.walls.count(it) / MOST["walls"] for it in MATERIALS] for pig in pigs],
        "finished": [one_hot(place, range(game.players)) for place in queue],
        "survivor": one_hot(state.survivor, seats),
        "wolf": one_hot(state.wolf, SPACES),
        "pieces": [space in state.pieces for space in SPACES],
        "owed": [state.owed.count(material) / MOST[material] for material in MATERIALS],
        "next_owed": one_hot(state.owed[0] if state.owed else None, MATERIALS),
        "nightfall": [dusk is not None, (dusk or 0) / MOST["nightfall"]],
        "played": [state.turns_played / (game.rounds * game.players)],
        "options": [getattr(game, option) / most for option, most in MOST.items()],
    }


ENCODING = Encoding(outcomes=_OUTCOMES, actions=_actions, parts=_parts)
