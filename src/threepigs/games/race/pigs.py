"""A pig: where it stands, and the house pieces it holds."""

from typing import NamedTuple

from threepigs.engine import with_item
from threepigs.engine.track import MATERIALS
from threepigs.games.race.track import START, Place

PIECES_IN_A_HOUSE = 2
_EVERY_HOUSE = (PIECES_IN_A_HOUSE,) * len(MATERIALS)
HEAD_STARTS = ((0, 0, 0), (0, 0, 1), (0, 1, 1), (1, 1, 1), (1, 1, 2))
"""The pieces that a seat begins with, by its steps."""


class Pig(NamedTuple):
    place: Place = START
    pieces: tuple[int, ...] = (0,) * len(MATERIALS)

    def holds(self, material: str) -> int:
        return self.pieces[MATERIALS.index(material)]

    def has_house(self, material: str) -> bool:
        return self.holds(material) == PIECES_IN_A_HOUSE

    @property
    def going_home(self) -> bool:
        return self.pieces == _EVERY_HOUSE

    def given(self, material: str, count: int) -> "Pig":
        """This pig with more pieces of a material, or fewer."""
        held = self.holds(material) + count
        return Pig(self.place, with_item(self.pieces, MATERIALS.index(material), held))
