"""Which move is best, and which moves would follow it."""

from collections.abc import Callable, Iterator, Mapping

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


def ranked(state: State, worth: Mapping[Move, float]) -> Iterator[Move]:
    left = dict(worth)
    while left:
        yield (move := best(state, left))
        del left[move]


def chances(state: State) -> tuple[float, ...]:
    """Each seat's chance. Where a player is to move, it is that of the best move."""
    if not state.actions():
        return bots.chances(state)
    return bots.chances_after(state, best(state, worths(state)))


def line_from(state: State, first: Move) -> Line:
    return _line(state, first, lambda it: best(it, worths(it)))


def obvious_line(state: State) -> Line:
    """What a sensible player does without working anything out."""
    level = "normal" if "normal" in bots.levels(state.game.name) else "random"
    choose = bots.bot(level, seed=0).choose
    return _line(state, choose(state), choose)


def _line(state: State, first: Move, choose: Callable[[State], Move]) -> Line:
    line = [first]
    while len(line) < _LONGEST_LINE and not state.hands_over(line[-1]):
        state = state.play(line[-1])
        line.append(choose(state))
    return tuple(line)
