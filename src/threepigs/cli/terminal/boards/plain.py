"""The board for a game that has none of its own yet: its view, fact by fact."""

import json
from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from threepigs.engine import Json
from threepigs.engine.words import listed

HELP = (("Enter", "play the only move there is"),)

_TOLD_ELSEWHERE = {"game", "options", "to_move", "over", "winners", "turn"}
_MOST_LISTED = 8


def draw(view: Json, names: Sequence[str], width: int) -> RenderableType:
    facts = (f"{name}: {json.dumps(view[name])}" for name in view if name not in _TOLD_ELSEWHERE)
    return Text("\n".join(facts))


def prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    moves = [action["move"] for action in actions[:_MOST_LISTED]]
    return f"Type {listed(moves + ['the like'] * (len(actions) > len(moves)), 'or')}."


def expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    return [" ".join(words)]


def describe(action: Json, view: Json, names: Sequence[str]) -> str:
    return str(action["move"])
