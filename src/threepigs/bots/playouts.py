"""For a game that has no bots of its own yet: play it out at random, and count the wins."""

from functools import lru_cache
from random import Random

from threepigs.engine import CHANCE, Move, State

_PLAYOUTS = 20
_LONGEST = 2000


def shares(state: State) -> tuple[float, ...]:
    """One win, split between the seats that lead, unless they are a team."""
    leaders = state.leaders()
    ways = 1 if state.game.COOPERATIVE else len(leaders)
    return tuple((seat in leaders) / ways for seat in range(state.game.players))


@lru_cache(maxsize=1024)
def chances(state: State) -> tuple[float, ...]:
    # Every position meets the same luck, so that two moves are compared fairly.
    endings = [shares(_played_out(state, Random(seed))) for seed in range(_PLAYOUTS)]
    return tuple(sum(wins) / _PLAYOUTS for wins in zip(*endings, strict=True))


def best_move(state: State, rng: Random) -> Move:
    seat, moves = state.to_move, state.actions()
    assert seat is not None
    return max(rng.sample(moves, len(moves)), key=lambda it: chances(state.play(it))[seat])


def _played_out(state: State, rng: Random) -> State:
    for _ in range(_LONGEST):
        if state.is_over:
            break
        state = state.play(
            state.draw(rng) if state.to_move == CHANCE else rng.choice(state.actions())
        )
    return state
