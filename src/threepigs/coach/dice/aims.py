"""What the dice that are kept are good for."""

from typing import NamedTuple

from threepigs.games.dice import DiceState
from threepigs.games.dice.houses import places
from threepigs.games.dice.tiles import PARTS, PRICE


class Aim(NamedTuple):
    part: str
    kept: int
    enough_for: str | None
    """The dearest material left that the kept dice pay for."""
    next_up: str | None
    """The cheapest one left that needs more, if the dice in the air could bring them."""


def aims(thrown: DiceState) -> list[Aim]:
    """The kept parts that could buy a tile, the most kept first and then the roofs."""
    found = []
    for part in reversed(PARTS):
        kept, in_air = thrown.faces.count(part), thrown.faces.count(None)
        left = [it.material for it in thrown.stacks if it.part == part and it.left]
        paid = [it for it in left if PRICE[it] <= kept]
        hoped = [it for it in left if kept < PRICE[it] <= kept + in_air]
        if kept and (paid or hoped):
            found.append(Aim(part, kept, paid[-1] if paid else None, hoped[0] if hoped else None))
    return sorted(found, key=lambda aim: -aim.kept)


def has_place(state: DiceState, part: str) -> bool:
    return bool(places(state.houses[state.turn], part))


def cheapest(state: DiceState, part: str) -> int | None:
    """The fewest dice that buy a tile of this part."""
    return min(
        (PRICE[it.material] for it in state.stacks if it.part == part and it.left), default=None
    )
