"""Houses: how tiles stack up, and what the wolf leaves of them."""

from collections.abc import Sequence
from itertools import product

from threepigs.engine import with_item
from threepigs.games.dice.tiles import MATERIALS, PARTS, Tile


class House(tuple[Tile, ...]):
    """A column of tiles, from the ground up. Never empty."""

    __slots__ = ()

    @property
    def has_door(self) -> bool:
        return self[0].part == "door"

    @property
    def has_roof(self) -> bool:
        return self[-1].part == "roof"

    def accepts(self, part: str) -> bool:
        """A roof closes a house for good, and there is room for only one door."""
        return self[-1].part != "roof" and not (part == "door" and self.has_door)

    def with_tile(self, tile: Tile) -> "House":
        """A door slides underneath; anything else goes on top."""
        return House((tile, *self) if tile.part == "door" else (*self, tile))

    def blown(self, material: str) -> "House | None":
        """What stands once that material is gone. A roof cannot stand alone."""
        left = [tile for tile in self if tile.material != material]
        return House(left) if left and left[0].part != "roof" else None


Village = tuple[House, ...]
"""One player's houses, in the order they were started."""


def _gift(material: str, windows: int) -> Village:
    return (House(Tile(material, part) for part in ("door", *["window"] * windows, "roof")),)


HEAD_STARTS = ((), _gift("straw", 0), _gift("wood", 1), _gift("brick", 1), _gift("brick", 3))
"""What a seat begins with, by its steps. These tiles do not come from the stacks."""


def places(village: Village, part: str) -> list[int | None]:
    """The houses a tile of this part fits, and then `None` if it may start a new one."""
    fitting: list[int | None] = []
    for number, house in enumerate(village):
        if house.accepts(part):
            fitting.append(number)
    if part != "roof":
        fitting.append(None)
    return fitting


def has_room(village: Village, part: str) -> bool:
    """Only a roof can be left with nowhere to go."""
    return part != "roof" or bool(places(village, part))


def built(village: Village, place: int | None, tile: Tile) -> Village:
    if place is None:
        return (*village, House((tile,)))
    return replaced(village, place, village[place].with_tile(tile))


def replaced(village: Village, place: int, house: House | None) -> Village:
    """With no house left in a place, those to its right move up."""
    return with_item(village, place, house) if house else village[:place] + village[place + 1 :]


def in_words(house: House) -> list[str]:
    return [f"{it.material} {it.part}{' pot' * it.pot}" for it in house]


def building_on(parts: Sequence[str]) -> dict[str, list[str]]:
    """Each plain tile that fits a house, or may start one, and the house that it makes."""
    tiles = (it.split() for it in parts)
    house = House(Tile(material, part, bool(pot)) for material, part, *pot in tiles)
    village, place = ((house,), 0) if house else ((), None)
    return {
        f"{material} {part}": in_words(built(village, place, Tile(material, part))[0])
        for material, part in product(MATERIALS, PARTS)
        if place in places(village, part)
    }
