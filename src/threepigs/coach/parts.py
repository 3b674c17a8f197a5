"""Each game's part of the coach, found by the game's name."""

from collections.abc import Mapping, Sequence
from types import ModuleType

from threepigs.coach.words import REASONS
from threepigs.engine import Json, parts
from threepigs.engine.words import phrase


def part_for(game: str) -> ModuleType | None:
    return parts.part(__package__, game)


def catalogue(game: str) -> Mapping[str, str]:
    """English for every reason and every line of odds that a game can be given."""
    part = part_for(game)
    return {**REASONS, **part.REASONS, **part.ODDS} if part else REASONS


def say(game: str, message: Json, names: Sequence[str] = ()) -> str:
    """A reason or a line of odds in English."""
    return phrase(catalogue(game)[message["code"]], message["params"], names)
