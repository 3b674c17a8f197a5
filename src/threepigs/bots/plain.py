"""The opponent for a game that has no bots of its own yet."""

from collections.abc import Mapping
from random import Random

from threepigs.bots import Strategy, playouts
from threepigs.engine import Move, State


def easy(state: State, rng: Random) -> Move:
    """The move that wins most of a few random playouts."""
    seat, moves = state.to_move, state.actions()
    assert seat is not None
    return max(rng.sample(moves, len(moves)), key=lambda it: playouts.chances(state.play(it))[seat])


STRATEGIES: Mapping[str, Strategy] = {"easy": easy}
