"""The chase's `level1` to `level8`."""

from random import Random

from threepigs.bots.chase.errands import Habits, easy, normal
from threepigs.bots.chase.expert import expert
from threepigs.bots.chase.planning import planner
from threepigs.bots.ladder import Lapsing, Strategy
from threepigs.engine import Move
from threepigs.games.chase import ChaseState
from threepigs.games.chase.moves import END

_one_at_a_time = Habits(taste=0, wary=False, armful=1).choose


def _homebody(state: ChaseState, rng: Random) -> Move:
    """Runs home with each piece as soon as it has it, and stays there for the rest of the turn."""
    is_unloaded = state.pig.space == state.home and not state.pig.load
    has_acted = 0 < state.points < state.allowance
    return END if is_unloaded and has_acted else _one_at_a_time(state, rng)


def _toddler(state: ChaseState, rng: Random) -> Move:
    """Also loses count, and stops with its last point unspent."""
    return END if state.points == 1 else _homebody(state, rng)


RUNGS: tuple[Strategy, ...] = (
    _toddler,
    _homebody,
    easy,
    Habits(taste=0, wary=True).choose,
    Habits(taste=0.3, wary=False).choose,
    normal,
    Lapsing(planner, normal, 0.4),
    expert,
)
