"""Who sits at a game, and what may be a name."""

import unicodedata
from typing import NamedTuple

from threepigs.engine.words import quoted

LONGEST_NAME = 40
PIGS = ("Poppy", "Bertie", "Sunny", "Clover", "Plum")
"""The pictures that a seat can have in the pages."""

# These reorder the text that follows them, so a name could garble the rest of a line.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class BadName(ValueError):
    """A name that is empty, too long, or not plain text."""


class Seat(NamedTuple):
    """A person has a name, a bot has a level and perhaps a name, and an empty seat has neither."""

    name: str | None = None
    bot: str | None = None


def tidy_name(typed: str) -> str:
    """The name with single spaces and on one line, so that it reads back from a record as is."""
    name = " ".join(typed.split())
    if not name:
        raise BadName("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise BadName(f"The name {quoted(name)} is longer than {LONGEST_NAME} characters.")
    if any(c in _DIRECTION_OVERRIDES or unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise BadName(f"The name {quoted(name)} contains a control character.")
    return name
