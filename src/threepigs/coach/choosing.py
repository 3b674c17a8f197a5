"""Which move is best, and which moves would follow it."""

from collections.abc import Mapping

from threepigs import bots
from threepigs.coach.parts import Line, coach_of
from threepigs.engine import Move, State

_EQUAL = 1e-6
_LONGEST_LINE = 40


def worths(state: State) -> dict[Move, float]:
    """The mover's chance of winning after each legal move."""
    seat = state.to_move
    assert seat is not None
    return {move: bots.chances_after(state, move)[seat] for move in state.actions()}


def equal_best(worth: Mapping[Move, float]) -> list[Move]:
    most = max(worth.values())
    return [move for move, chance in worth.items() if chance >= most - _EQUAL]


def best(state: State, worth: Mapping[Move, float]) -> Move:
    """The move with the best chance; of several, the most natural."""
    awkwardness = coach_of(state.game.name).awkwardness
    return min(equal_best(worth), key=lambda move: awkwardness(state, move))


def line_from(state: State, first: Move) -> Line:
    seat, line = state.to_move, [first]
    while (state := state.play(line[-1])).to_move == seat and len(line) < _LONGEST_LINE:
        line.append(best(state, worths(state)))
    return tuple(line)
