"""Bots that play as children do."""

from random import Random

from threepigs.engine import Move
from threepigs.games.team import TeamState, board
from threepigs.games.team.moves import Keep


def _useful(state: TeamState) -> list[Move]:
    """The dice that bring a piece, or else every move."""
    moves = list(state.actions())
    squares = {it: board.ahead(state.square, it.pips) for it in moves if isinstance(it, Keep)}
    return [it for it in squares if board.on_offer(squares[it], state.pieces)] or moves


def easy(state: TeamState, rng: Random) -> Move:
    """Takes a needed piece if there is one."""
    return rng.choice(_useful(state))


def normal(state: TeamState, rng: Random) -> Move:
    """As `easy`, and otherwise keeps the larger die."""
    return _useful(state)[-1] if state.phase == "keep" else easy(state, rng)
