"""Walls, and how well they stand up to the wolf."""

from functools import cache
from itertools import product

from threepigs.games.chase.tuning import HUFF_DIE, MATERIALS, USUAL_WALLS

HUFFS = tuple(product(HUFF_DIE, repeat=2))


@cache
def strength(walls: tuple[str, ...]) -> int:
    return sum(MATERIALS[wall].strength for wall in walls)


def weakest(pieces: tuple[str, ...]) -> int:
    """Which of them it is; of several, the first."""
    return min(range(len(pieces)), key=lambda slot: MATERIALS[pieces[slot]].strength)


@cache
def slot_for(walls: tuple[str, ...], material: str, room: int) -> int | None:
    """Which wall a piece would become: the next, or in a full house a weaker one than itself."""
    if len(walls) < room:
        return len(walls)
    slot = weakest(walls)
    return slot if MATERIALS[material].strength > MATERIALS[walls[slot]].strength else None


def force(dice: tuple[int, ...], walls: int) -> int:
    """A house must be stronger than this. One material has the same chance at every size."""
    return sum(dice) * walls // USUAL_WALLS


@cache
def chance_of_standing(house_strength: int, walls: int) -> float:
    return sum(house_strength > force(dice, walls) for dice in HUFFS) / len(HUFFS)
