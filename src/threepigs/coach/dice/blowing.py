"""Why to blow on one house and not another."""

from collections.abc import Callable

from threepigs.coach.messages import message
from threepigs.engine import Json
from threepigs.games.dice import DiceState
from threepigs.games.dice.blowing import targets
from threepigs.games.dice.moves import Blow


def reasons(state: DiceState, move: Blow) -> list[Json]:
    rivals, scores = targets(state), state.scores()

    def is_most(lost: Callable[[DiceState, Blow], float]) -> bool:
        return lost(state, move) == max(lost(state, it) for it in rivals) > 0

    leads = all(score < scores[move.seat] for seat, score in enumerate(scores) if seat != move.seat)
    facts = {
        "blow_most_points": is_most(points_lost),
        "blow_leader": leads and any(it.seat != move.seat for it in rivals),
        "blow_most_tiles": is_most(tiles_lost),
        "blow_unfinished": not state.houses[move.seat][move.house].has_roof,
    }
    codes = [code for code, holds in facts.items() if holds and len(rivals) > 1]
    return [message(code, seat=move.seat, house=move.house) for code in codes]


def points_lost(state: DiceState, move: Blow) -> float:
    return _lost(state, move, lambda it: it.scores()[move.seat])


def tiles_lost(state: DiceState, move: Blow) -> float:
    return _lost(state, move, lambda it: sum(map(len, it.houses[move.seat])))


def _lost(state: DiceState, move: Blow, amount: Callable[[DiceState], int]) -> float:
    """How much the house's owner loses on average."""
    spinning = state.play(move)
    left = sum(chance * amount(spinning.play(spin)) for spin, chance in spinning.chances())
    return round(amount(state) - left, 9)
