"""A house as one number, since the order of its windows never matters.

Each material has a byte: a bit for the door, one for the roof, and three each to count windows and
flowerpots. Building adds to the number, and the wolf clears a byte.
"""

from threepigs.bots.dice.kernel.jit import inlined

DOOR, WINDOW, ROOF = range(3)
STRAW, WOOD, BRICK = range(3)
_EACH = 0x010101
DOORS, ROOFS, WINDOWS = _EACH, _EACH << 1, _EACH * 7 << 2


@inlined
def price(material: int) -> int:
    return material + 2


@inlined
def tile(material: int, part: int, pot: int) -> int:
    bit = 1 if part == DOOR else 2 if part == ROOF else 4
    return (bit + (pot << 5)) << 8 * material


@inlined
def _tiles(house: int) -> int:
    return (house & _EACH) + (house >> 1 & _EACH) + (house >> 2 & _EACH * 7)


# Multiplying gathers a weighted sum of the three bytes in the third.
@inlined
def height(house: int) -> int:
    return _tiles(house) * _EACH >> 16 & 255


@inlined
def tile_points(house: int) -> int:
    return _tiles(house) * 0x020304 >> 16 & 255


@inlined
def flowerpots(house: int) -> int:
    return (house >> 5 & _EACH * 7) * _EACH >> 16 & 255


@inlined
def points(house: int) -> int:
    """For its tiles and flowerpots, as in a game without awards."""
    return tile_points(house) + flowerpots(house)


@inlined
def made_of(house: int, material: int) -> int:
    return house & 255 << 8 * material


@inlined
def blown(house: int, material: int) -> int:
    """What stands once that material is gone. A roof cannot stand alone."""
    left = house - made_of(house, material)
    return left if left & (DOORS | WINDOWS) else 0
