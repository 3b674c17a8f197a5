"""How the race game's moves are typed."""

from collections.abc import Sequence

from threepigs.cli.terminal.controls import Controls
from threepigs.engine import Json
from threepigs.engine.words import listed

_HELP = (
    ("Enter", "roll, spin, or play the only move there is"),
    ("2, take from 2", "take a piece from player 2"),
)


def _prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    seats = listed((str(action["seat"] + 1) for action in actions), "or")
    return f"Whose {view['spinner']} will you take? Type {seats}."


def _expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    match words:
        case [seat] | ["take" | "from", seat] if view["phase"] == "take" and seat.isdigit():
            return [f"take from {seat}"]
    return [" ".join(words)]


def _describe(action: Json, view: Json, names: Sequence[str]) -> str:
    if action["kind"] == "take":
        return f"take {names[action['seat']]}'s {view['spinner']}"
    return str(action["move"])


CONTROLS = Controls(help=_HELP, prompt=_prompt, expand=_expand, describe=_describe)
