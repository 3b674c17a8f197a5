"""Tiles, and the nine stacks they are bought from."""

from functools import cache
from typing import NamedTuple

MATERIALS = ("straw", "wood", "brick")
PARTS = ("door", "window", "roof")
PRICE = {"straw": 2, "wood": 3, "brick": 4}
"""The matching dice that a tile costs, which is also the points it scores."""
TILES_IN_A_STACK = 4


class Tile(NamedTuple):
    material: str
    part: str
    pot: bool = False


class Stack(NamedTuple):
    material: str
    part: str
    left: int
    pots: int
    """How many of the tiles left show a flowerpot."""
    top: bool | None
    """Whether the top tile shows a flowerpot; `None` until it is drawn, and with no tiles."""

    @property
    def awaits_top(self) -> bool:
        return self.left > 0 and self.top is None

    def gave(self, tile: Tile | None) -> bool:
        return tile is not None and tile[:2] == self[:2]

    def showing(self, pot: bool) -> "Stack":
        return Stack(self.material, self.part, self.left, self.pots, pot)

    @cache  # noqa: B019 (there are only a few hundred different stacks)
    def take(self) -> tuple[Tile, "Stack"]:
        pot = bool(self.top)
        rest = shuffled(self.material, self.part, self.left - 1, self.pots - pot)
        return Tile(self.material, self.part, pot), rest


def shuffled(material: str, part: str, left: int, pots: int) -> Stack:
    """A stack whose top is still to be drawn, unless all its tiles are alike."""
    top = pots > 0 if left and pots in (0, left) else None
    return Stack(material, part, left, pots, top)


def emptied(stacks: tuple[Stack, ...]) -> int:
    return [stack.left for stack in stacks].count(0)


def undrawn(stacks: tuple[Stack, ...]) -> Stack | None:
    """The first stack whose top tile is still to be drawn."""
    for stack in stacks:
        if stack.top is None and stack.left:
            return stack
    return None


@cache
def stack_number(material: str, part: str) -> int:
    """Stacks go straw door, straw window, straw roof, wood door and so on."""
    return MATERIALS.index(material) * len(PARTS) + PARTS.index(part)
