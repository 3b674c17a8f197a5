"""A position of the dice game as data, with all that a board needs to draw and explain it."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING

from threepigs.engine import Json, Refusal
from threepigs.engine.written import Written, remembered
from threepigs.games.dice import blowing, buying, scoring
from threepigs.games.dice.houses import Village
from threepigs.games.dice.moves import Blow
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN
from threepigs.games.dice.tiles import PRICE, Stack

if TYPE_CHECKING:
    from threepigs.games.dice.state import DiceState


def of(state: DiceState) -> Json:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "faces": list(state.faces),
        "spent": _spent(state),
        "rolls_left": ROLLS_IN_A_TURN - state.rolls,
        "bought": state.bought and state.bought._asdict(),
        "target": state.target and {"seat": state.target.seat, "house": state.target.house},
        "stacks": Written.list_of([_stack(state, stack) for stack in state.stacks]),
        "villages": Written.list_of([_village(state, seat) for seat in range(state.game.players)]),
        "score_sheet": _score_sheet(state.houses, state.earned),
        "awards": [] if state.earned is None else _awards(state, state.earned),
    }


@lru_cache(maxsize=2048)
def _score_sheet(villages: tuple[Village, ...], earned: scoring.Holders | None) -> Written:
    return Written.of([score._asdict() for score in scoring.score_sheet(villages, earned)])


def _awards(state: DiceState, earned: scoring.Holders) -> list[Json]:
    return [
        {
            "award": award,
            "points": scoring.AWARD_POINTS[award],
            "seat": seat,
            "settled": state.is_over or (award in scoring.MATERIAL_AWARDS and seat is not None),
        }
        for award, seat in scoring.award_holders(state.houses, earned).items()
    ]


def _spent(state: DiceState) -> list[int]:
    if not state.bought:
        return []
    matching = [die for die, face in enumerate(state.faces) if face == state.bought.part]
    return matching[: PRICE[state.bought.material]]


def _stack(state: DiceState, stack: Stack) -> Written:
    """While the player may still reroll, `why_not` is about stopping with these dice."""
    return _priced(stack, buying.stack_refusal(state, stack))


@lru_cache(maxsize=2048)
def _priced(stack: Stack, refusal: Refusal | None) -> Written:
    why_not = refusal and refusal.view()
    return Written.of({**stack._asdict(), "price": PRICE[stack.material], "why_not": why_not})


def _village_key(state: DiceState, seat: int) -> Hashable:
    hunt = state.phase == "blow" and (seat == state.turn, state.game.gentle)
    return state.houses[seat], state.earned is None, hunt


@remembered(by=_village_key, most=4096)
def _village(state: DiceState, seat: int) -> Written:
    return Written.of([_house(state, seat, number) for number in range(len(state.houses[seat]))])


def _house(state: DiceState, seat: int, number: int) -> Json:
    house = state.houses[seat][number]
    refusal = blowing.blow_refusal(state, Blow(seat, number)) if state.phase == "blow" else None
    return {
        "tiles": [tile._asdict() for tile in house],
        "complete": house.has_roof,
        "points": scoring.house_points(house, state.earned is not None),
        "why_not": refusal and refusal.view(),
    }
