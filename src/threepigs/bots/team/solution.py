"""The team's exact chance of winning, worked back from the wolf's last step.

He never stands still, so the positions at each distance depend only on nearer ones. Neither the
number of players nor the wolf's start makes any difference, and one table serves every game.
"""

from functools import cache
from itertools import product
from random import Random

from threepigs.engine import CHANCE, Move
from threepigs.engine.track import MATERIALS
from threepigs.games.team import TeamState, board
from threepigs.games.team.moves import PIPS
from threepigs.games.team.state import THROWS

_HOUSES = list(product(range(len(board.PARTS) + 1), repeat=len(MATERIALS)))
_SPOTS = {it: n for n, it in enumerate(product(range(len(board.RING)), _HOUSES))}
"""A number for each square and set of houses."""
_Layer = list[float]
"""A chance for each spot."""


def chances(state: TeamState) -> tuple[float, ...]:
    return (_chance(state),) * state.game.players


def expert(state: TeamState, rng: Random) -> Move:
    return max(state.actions(), key=lambda move: _chance(state.play(move)))


def _chance(state: TeamState) -> float:
    if state.is_over:
        return float(bool(state.winners()))
    if state.phase in {"roll", "throw"}:
        return _before_rolling(state.to_go)[_SPOTS[state.square, state.pieces]]
    if state.to_move == CHANCE:
        return sum(odds * _chance(state.play(move)) for move, odds in state.chances())
    return max(_chance(state.play(move)) for move in state.actions())


@cache
def _before_rolling(to_go: int) -> _Layer:
    landed = {steps: _on_landing(_as_he_walks(to_go, steps)) for steps in PIPS}
    kept = {
        (ours, his): [landed[his][spot] for spot in _pushed(ours)] for ours in PIPS for his in PIPS
    }
    layer = [0.0] * len(_SPOTS)
    for dice, odds in THROWS:
        both = zip(layer, kept[dice.low, dice.high], kept[dice.high, dice.low], strict=True)
        layer = [so_far + odds * (one if one > other else other) for so_far, one, other in both]
    return layer


def _as_he_walks(to_go: int, steps: int) -> _Layer:
    if steps >= to_go:
        return [0.0] * len(_SPOTS)
    layer = _before_rolling(to_go - steps)
    if not board.comes_to_huff(to_go, steps):
        return layer
    return [sum(layer[it] for it in spots) / len(spots) for spots in _blown()]


def _on_landing(then: _Layer) -> _Layer:
    """With the best piece that the square gives."""
    return [max([then[it] for it in spots]) if spots else 1.0 for spots in _built()]


@cache
def _pushed(pips: int) -> list[int]:
    return [_SPOTS[board.ahead(square, pips), pieces] for square, pieces in _SPOTS]


@cache
def _built() -> list[list[int]]:
    """What each spot can become by landing there. Nothing, if that wins."""

    def after(square: int, pieces: board.Pieces) -> list[int]:
        houses = [board.given(pieces, it, 1) for it in board.on_offer(square, pieces)] or [pieces]
        return [] if board.FINISHED in houses else [_SPOTS[square, it] for it in houses]

    return [after(*spot) for spot in _SPOTS]


@cache
def _blown() -> list[list[int]]:
    """What each spot becomes at each of the spinner's equal shares."""
    return [
        [
            _SPOTS[square, board.given(pieces, it, -board.can_be_blown(pieces, it))]
            for it, shares in board.SPINNER.items()
            for _ in range(shares)
        ]
        for square, pieces in _SPOTS
    ]
