"""Moves as numbers, and back. A seat that a move names is counted from the player who makes it."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from threepigs.adapters.checks import whole
from threepigs.adapters.encodings import encoding_of, seats_from
from threepigs.engine import CHANCE, BadOption, Game, IllegalMove, Move, State


class Numbering(NamedTuple):
    moves: Sequence[Move]
    numbers: Mapping[Move, int]

    def move(self, action: object) -> Move:
        try:
            return self.moves[whole("An action", action, 0, len(self.moves) - 1)]
        except BadOption as error:
            raise IllegalMove(str(error)) from None


def numbering(game: Game, mover: int) -> Numbering:
    """Every move that a seat, or `CHANCE`, can ever make."""
    return _numbering(game.name, game.players, mover)


@cache
def _numbering(game: str, players: int, mover: int) -> Numbering:
    encoding = encoding_of(game)
    moves = encoding.outcomes if mover == CHANCE else encoding.actions(seats_from(mover, players))
    return Numbering(moves, {move: number for number, move in enumerate(moves)})


def action_count(game: Game) -> int:
    return len(numbering(game, 0).moves)


def encode(state: State, move: Move | str) -> int:
    """The number of a legal move, or of its notation. Otherwise `IllegalMove`, with the reason."""
    move = move if isinstance(move, Move) else state.game.parse(str(move))
    state.play(move)
    return _now(state).numbers[move]


def decode(state: State, action: SupportsIndex) -> Move:
    """The move, legal or not, that a number stands for here. `IllegalMove` if there is none."""
    return _now(state).move(action)


def legal(state: State) -> list[int]:
    """The numbers of the player's legal moves, lowest first."""
    moves = state.actions()
    return sorted(map(_now(state).numbers.__getitem__, moves)) if moves else []


def mask(state: State) -> NDArray[np.int8]:
    """1 for each legal action, and 0 for the rest. All 0 unless a player is to move."""
    allowed = np.zeros(action_count(state.game), np.int8)
    allowed[legal(state)] = 1
    return allowed


def _now(state: State) -> Numbering:
    if (mover := state.to_move) is None:
        raise IllegalMove("No action can be played, because the game is over.")
    return numbering(state.game, mover)
