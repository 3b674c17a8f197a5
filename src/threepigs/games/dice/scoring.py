"""Scores, the Seasoned Swines awards, and who wins."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from threepigs.games.dice.houses import House, Village
from threepigs.games.dice.tiles import MATERIALS, PRICE

MATERIAL_AWARDS = tuple(f"all_{material}" for material in MATERIALS)
END_AWARDS = ("most_flowerpots", "most_houses", "tallest_house")
AWARD_POINTS = {**dict.fromkeys(MATERIAL_AWARDS, 2), **dict.fromkeys(END_AWARDS, 3)}

Holders = tuple[int | None, ...]
"""For each of some awards, the seat that has it."""


class Score(NamedTuple):
    """Points, by where they come from."""

    tiles: int
    flowerpots: int
    houses: int
    awards: int


def complete(village: Village) -> list[House]:
    return [house for house in village if house.has_roof]


def flowerpots(village: Village) -> int:
    return sum(tile.pot for house in complete(village) for tile in house)


def tallest(village: Village) -> int:
    return max((len(house) for house in complete(village) if house.has_door), default=0)


def pure_material(house: House) -> str | None:
    """The one material of a house with a door, at least one window and a roof."""
    pure = all(tile.material == house[0].material for tile in house)
    return house[0].material if pure and house.has_door and house.has_roof and house[2:] else None


def award_holders(villages: Sequence[Village], earned: Holders) -> dict[str, int | None]:
    """Who would have each of the six awards if the game stopped now."""
    leaders = (
        _sole_leader([flowerpots(village) for village in villages]),
        _sole_leader([len(complete(village)) for village in villages]),
        _sole_leader([tallest(village) for village in villages]),
    )
    return dict(zip(AWARD_POINTS, (*earned, *leaders), strict=True))


def _score(village: Village, awards: int | None) -> Score:
    """`awards` is `None` in a game without them. With them, pots and houses earn nothing."""
    houses = complete(village)
    tiles = sum(PRICE[tile.material] for house in houses for tile in house)
    if awards is None:
        return Score(tiles, flowerpots(village), len(houses), 0)
    return Score(tiles, 0, 0, awards)


def house_points(house: House, with_awards: bool) -> int:
    return sum(_score((house,), 0 if with_awards else None))


def score_sheet(villages: Sequence[Village], earned: Holders | None) -> list[Score]:
    """Everyone's score. `earned` is `None` in a game without awards."""
    holders = {} if earned is None else award_holders(villages, earned)
    sheet = []
    for seat, village in enumerate(villages):
        won = sum(AWARD_POINTS[award] for award, holder in holders.items() if holder == seat)
        sheet.append(_score(village, None if earned is None else won))
    return sheet


@lru_cache(maxsize=2048)
def totals(villages: tuple[Village, ...], earned: Holders | None) -> tuple[int, ...]:
    return tuple(map(sum, score_sheet(villages, earned)))


def best_seats(villages: Sequence[Village], scores: Sequence[int]) -> tuple[int, ...]:
    """The highest score wins, then the most complete houses; after that the win is shared."""
    ranks = [(score, len(complete(own))) for score, own in zip(scores, villages, strict=True)]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def _sole_leader(amounts: list[int]) -> int | None:
    most = max(amounts)
    return amounts.index(most) if amounts.count(most) == 1 else None
