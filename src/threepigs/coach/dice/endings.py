"""How the shopping in a turn could end the game."""

from collections.abc import Iterator, Sequence

from threepigs.engine import Move
from threepigs.games.dice import DiceState


def after(state: DiceState, moves: Sequence[Move]) -> DiceState:
    for move in moves:
        state = state.play(move)
    return state


def turn_ends(state: DiceState) -> Iterator[DiceState]:
    """Every position that the rest of the shopping could lead to."""
    if state.phase != "buy":
        yield state
        return
    for move in state.actions():
        yield from turn_ends(state.play(move))


def has_won(state: DiceState, seat: int) -> bool:
    return state.winners() == (seat,)


def must_lose(state: DiceState, seat: int) -> bool:
    """Whether the game ends this turn, and badly, whatever is bought."""
    return all(end.is_over and seat not in end.winners() for end in turn_ends(state))


def is_behind(state: DiceState, seat: int) -> bool:
    return state.scores()[seat] < max(state.scores())
