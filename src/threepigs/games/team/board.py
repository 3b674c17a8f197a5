"""The ring, the houses and the wolf's path."""

from threepigs.engine import with_item
from threepigs.engine.track import MATERIALS

RING = ("mother", *MATERIALS, "grass", *MATERIALS, "grass", *MATERIALS)
PARTS = ("door", "window", "roof")
"""In the order that a house gets them."""
WOLVES = {"sleepy": 28, "hungry": 24, "starving": 20}
"""How many steps from the houses each one starts."""
HUFFING_PLACES = (16, 8)
"""In steps from the houses."""
SPINNER = dict.fromkeys(MATERIALS, 1)

Pieces = tuple[int, ...]
"""How many parts each material's house has."""
FINISHED: Pieces = (len(PARTS),) * len(MATERIALS)


def held(pieces: Pieces, material: str) -> int:
    return pieces[MATERIALS.index(material)]


def given(pieces: Pieces, material: str, count: int) -> Pieces:
    return with_item(pieces, MATERIALS.index(material), held(pieces, material) + count)


def needed(pieces: Pieces) -> list[str]:
    return [it for it in MATERIALS if held(pieces, it) < len(PARTS)]


def on_offer(square: int, pieces: Pieces) -> list[str]:
    """The materials of which that square gives a piece."""
    return [it for it in needed(pieces) if RING[square] in (it, "mother")]


def ahead(square: int, steps: int) -> int:
    return (square + steps) % len(RING)


def comes_to_huff(to_go: int, steps: int) -> bool:
    return any(to_go - steps <= place < to_go for place in HUFFING_PLACES)


def can_be_blown(pieces: Pieces, material: str) -> bool:
    return material != "bricks" and 0 < held(pieces, material) < len(PARTS)
