"""A position of the dice game as data, with all that a board needs to draw and explain it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threepigs.engine import Json
from threepigs.games.dice import blowing, buying, scoring
from threepigs.games.dice.moves import Blow
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN, SIDES
from threepigs.games.dice.tiles import PRICE, Stack

if TYPE_CHECKING:
    from threepigs.games.dice.state import DiceState

_WITH_WOLF = tuple(die for die, sides in enumerate(SIDES) if "wolf" in sides)


def of(state: DiceState) -> Json:
    return {
        "phase": state.phase,
        "turn": state.turn,
        "faces": list(state.faces),
        "with_wolf": list(_WITH_WOLF),
        "spent": _spent(state),
        "rolls_left": ROLLS_IN_A_TURN - state.rolls,
        "bought": state.bought and state.bought._asdict(),
        "target": state.target and {"seat": state.target.seat, "house": state.target.house},
        "stacks": [_stack(state, stack) for stack in state.stacks],
        "villages": [_village(state, seat) for seat in range(state.game.players)],
        "score_sheet": [it._asdict() for it in scoring.score_sheet(state.houses, state.earned)],
        "awards": [] if state.earned is None else _awards(state, state.earned),
    }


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


def _stack(state: DiceState, stack: Stack) -> Json:
    """While the player may still reroll, `why_not` is about stopping with these dice."""
    refusal = buying.stack_refusal(state, stack)
    why_not = refusal and refusal.view()
    return {**stack._asdict(), "price": PRICE[stack.material], "why_not": why_not}


def _village(state: DiceState, seat: int) -> list[Json]:
    return [_house(state, seat, number) for number in range(len(state.houses[seat]))]


def _house(state: DiceState, seat: int, number: int) -> Json:
    house = state.houses[seat][number]
    refusal = blowing.blow_refusal(state, Blow(seat, number)) if state.phase == "blow" else None
    return {
        "tiles": [tile._asdict() for tile in house],
        "complete": house.has_roof,
        "points": scoring.house_points(house, state.earned is not None),
        "why_not": refusal and refusal.view(),
    }
