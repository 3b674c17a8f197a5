"""The planner: weighs each way of spending the turn by the trips that could follow it.

It is quick, and draws up the shortlist that the `expert` looks into.
"""

from collections.abc import Callable
from random import Random

from threepigs.bots.chase.endings import Ending, endings
from threepigs.bots.chase.judging import judge
from threepigs.engine import Move
from threepigs.games.chase import ChaseState, wolf
from threepigs.games.chase.tuning import MATERIALS


def planner(state: ChaseState, rng: Random, wanted: tuple[str, ...] = tuple(MATERIALS)) -> Move:
    """`wanted` limits what it gathers, for measuring how much the choice of material matters."""
    if state.phase == "pick":
        return rng.choice(state.actions())
    return max(endings(state, wanted), key=valuer(state, wanted)).first


def valuer(state: ChaseState, wanted: tuple[str, ...]) -> Callable[[Ending], float]:
    """What each ending of this turn is worth to the planner."""
    onward = judge(state, wanted).onward

    def worth(ending: Ending) -> float:
        free = onward(ending.space, ending.load, ending.walls, ending.pieces)
        if risk := wolf.danger(state.wolf, ending.space):
            return free + risk * (onward(state.home, (), ending.walls, ending.pieces) - free)
        return free

    return worth
