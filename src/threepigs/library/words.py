"""The coach's messages in English, from the same catalogues that the pages read."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from threepigs.engine import Json

if TYPE_CHECKING:
    from threepigs.library.catalogue import Catalogue


@cache
def catalogue(game: str) -> "Catalogue":
    # Fluent is slow to import, and the static app's Python, which says nothing, does not have it.
    from threepigs.library.catalogue import Catalogue

    return Catalogue("en", game)


def say(game: str, message: Json, names: Sequence[str] = ()) -> str:
    """A reason or a line of odds."""
    kind, params = "odds" if "probability" in message else "reason", message["params"]
    before = f"{say(game, params['passed_up'], names)} " if "passed_up" in params else ""
    return before + catalogue(game).say(f"{kind}.{message['code']}", params, names)
