"""Why to blow on one house and not another."""

from collections.abc import Callable

from threepigs.coach.messages import message
from threepigs.engine import Json
from threepigs.games.dice import DiceState
from threepigs.games.dice.blowing import targets
from threepigs.games.dice.moves import Blow


def reason(state: DiceState, move: Blow) -> Json | None:
    rivals = targets(state)
    if len(rivals) == 1:
        return None

    def is_most(lost: Callable[[DiceState, Blow], float]) -> bool:
        return lost(state, move) == max(lost(state, it) for it in rivals) > 0

    scores = state.scores()
    leads = all(score < scores[move.seat] for seat, score in enumerate(scores) if seat != move.seat)
    if is_most(points_lost):
        code = "blow_most_points"
    elif leads and any(it.seat != move.seat for it in rivals):
        code = "blow_leader"
    elif is_most(tiles_lost):
        code = "blow_most_tiles"
    elif not state.houses[move.seat][move.house].has_roof:
        code = "blow_unfinished"
    else:
        return None
    return message(code, seat=move.seat, house=move.house)


def points_lost(state: DiceState, move: Blow) -> float:
    return _lost(state, move, lambda it: it.scores()[move.seat])


def tiles_lost(state: DiceState, move: Blow) -> float:
    return _lost(state, move, lambda it: sum(map(len, it.houses[move.seat])))


def _lost(state: DiceState, move: Blow, amount: Callable[[DiceState], int]) -> float:
    """How much the house's owner loses on average."""
    spinning = state.play(move)
    left = sum(chance * amount(spinning.play(spin)) for spin, chance in spinning.chances())
    return round(amount(state) - left, 9)
