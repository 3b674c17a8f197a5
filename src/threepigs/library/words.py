"""The coach's messages in English, from the same catalogues that the pages read."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from threepigs.engine import Json
from threepigs.engine.words import phrase

_REFERENCE = re.compile(r"\[(.+?)\]")
"""`[tile.{part}]` stands for a whole other message, as it does in the pages."""


@cache
def catalogue(game: str) -> Mapping[str, str]:
    """The shared messages, and the game's own if it has any."""
    web = files("threepigs") / "web"
    shared, own = web / "words/en.json", web / f"games/{game}/words/en.json"
    messages: dict[str, str] = json.loads(shared.read_bytes())
    return messages | (json.loads(own.read_bytes()) if own.is_file() else {})


def say(game: str, message: Json, names: Sequence[str] = ()) -> str:
    """A reason or a line of odds."""
    kind, params = "odds" if "probability" in message else "reason", message["params"]

    def template(code: str) -> str:
        return _REFERENCE.sub(lambda it: template(it[1].format_map(params)), catalogue(game)[code])

    before = f"{say(game, params['passed_up'], names)} " if "passed_up" in params else ""
    return before + phrase(template(f"{kind}.{message['code']}"), params, names)
