"""Houses that a child builds freely, by a game's own rules for what goes on what."""

import re
from collections.abc import Sequence

from threepigs.engine import Json
from threepigs.games import GAMES

ID = "[0-9a-f]{24}"
MOST_HOUSES, MOST_PARTS = 500, 8


def is_one(house: Json) -> bool:
    return re.fullmatch(ID, house["id"]) is not None


def next_parts(game: str, parts: Sequence[str]) -> dict[str, list[str]]:
    """Each part that fits, and the house that it makes. The last must be one that finishes it."""
    building_on = GAMES[game].building_on
    return {
        part: house
        for part, house in building_on(parts).items()
        if len(house) < MOST_PARTS or not building_on(house)
    }


def can_be_built(game: str, parts: Sequence[str]) -> bool:
    return game in GAMES and all(
        next_parts(game, parts[:count]).get(part) == list(parts[: count + 1])
        for count, part in enumerate(parts)
    )
