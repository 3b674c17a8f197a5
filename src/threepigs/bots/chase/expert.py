"""The `expert`: plays the move after which its chance of winning is best, as a hint does."""

from random import Random

from threepigs.bots.chase.winning import chances_after
from threepigs.engine import Move
from threepigs.games.chase import ChaseState

_NATURAL_ORDER = ("end", "build", "gather", "step", "drop", "pick")


def expert(state: ChaseState, rng: Random) -> Move:
    moves = state.actions()
    return min(moves, key=lambda move: rank(state, move)) if len(moves) > 1 else moves[0]


def rank(state: ChaseState, move: Move) -> tuple[float, int]:
    """Lower is better. The estimate favours the shorter of two ways to one end, by a hair."""
    return -round(chances_after(state, move)[state.turn], 12), _NATURAL_ORDER.index(move.kind)
