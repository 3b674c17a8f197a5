"""What the dice can buy, and why not."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from threepigs.engine import Refusal
from threepigs.games.dice.houses import has_room, places
from threepigs.games.dice.moves import Buy
from threepigs.games.dice.rolling import Faces
from threepigs.games.dice.tiles import MATERIALS, PARTS, PRICE, Stack, Tile, stack_number

if TYPE_CHECKING:
    from threepigs.games.dice.state import DiceState

_buy = cache(Buy)
"""Finding a move again is quicker than making it, and there are only a few hundred."""


def unspent(faces: Faces, first: Tile | None, part: str) -> int:
    """How many dice show this part and have not paid for the turn's first tile."""
    return faces.count(part) - (PRICE[first.material] if first and first.part == part else 0)


@cache
def paying_dice(faces: Faces, first: Tile | None, material: str, part: str) -> tuple[int, ...]:
    """Which dice would pay for this tile: the first unspent ones that match."""
    matching = tuple(die for die, face in enumerate(faces) if face == part)
    return matching[len(matching) - unspent(faces, first, part) :][: PRICE[material]]


@cache
def _affordable(faces: Faces, first: Tile | None) -> tuple[int, ...]:
    """The stacks that the dice can pay for. A second tile must differ from the first."""
    purse = {part: unspent(faces, first, part) for part in PARTS}
    return tuple(
        stack_number(material, part)
        for material in MATERIALS
        for part in PARTS
        if purse[part] >= PRICE[material] and not _is_like(first, material, part)
    )


def can_buy(state: DiceState) -> bool:
    for number in _affordable(state.faces, state.bought):
        stack = state.stacks[number]
        if stack.left and has_room(state.houses[state.turn], stack.part):
            return True
    return False


def purchases(state: DiceState) -> list[Buy]:
    buys = []
    for number in _affordable(state.faces, state.bought):
        stack = state.stacks[number]
        if stack.left:
            for place in places(state.houses[state.turn], stack.part):
                buys.append(_buy(stack.material, stack.part, place))
    return buys


def stack_refusal(state: DiceState, stack: Stack) -> Refusal | None:
    """Why no tile can be bought from this stack with the dice as they lie."""
    material, part = stack.material, stack.part
    if _is_like(state.bought, material, part):
        return Refusal("same_stack", material=material, part=part)
    if not stack.left:
        return Refusal("stack_empty", material=material, part=part)
    if (have := unspent(state.faces, state.bought, part)) < PRICE[material]:
        code = "too_few_dice" if have == state.faces.count(part) else "dice_spent"
        return Refusal(code, part=part, need=PRICE[material], have=have)
    if not has_room(state.houses[state.turn], part):
        return Refusal("roof_alone")
    return None


def buy_refusal(state: DiceState, move: Buy) -> Refusal | None:
    if refusal := stack_refusal(state, state.stacks[stack_number(move.material, move.part)]):
        return refusal
    village = state.houses[state.turn]
    if move.house is None:
        return Refusal("roof_alone") if move.part == "roof" else None
    if not 0 <= move.house < len(village):
        return Refusal("no_such_house", seat=state.turn, house=move.house, houses=len(village))
    if village[move.house].accepts(move.part):
        return None
    return Refusal("roofed" if village[move.house].has_roof else "has_door", house=move.house)


def _is_like(tile: Tile | None, material: str, part: str) -> bool:
    return tile is not None and tile.material == material and tile.part == part
