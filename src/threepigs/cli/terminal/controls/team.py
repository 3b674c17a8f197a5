"""How the team game's moves are typed."""

from collections.abc import Sequence

from threepigs.cli.terminal.controls import Controls, Unclear, outcome_ending, what_came_up
from threepigs.engine import Json
from threepigs.engine.words import listed, quoted

_HELP = (
    ("Enter", "roll, spin, or play the only move there is"),
    ("3, keep 3", "keep the 3, and give the wolf the other die"),
    ("straw, add straw", "at Mother Pig's, add to the house of straw"),
)


def _prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    choices = listed((action["move"].split()[1] for action in actions), "or")
    question = "Which die is ours?" if view["phase"] == "keep" else "Which house?"
    return f"{question} Type {choices}."


def _expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    short = [it["move"] for it in actions if it["move"].split()[1:] == words]
    return short or [" ".join(words)]


def _ask_chance(view: Json, outcomes: Sequence[Json]) -> str:
    if view["phase"] == "throw":
        return "Dice: type both, such as 1 3. A 4, 5 or 6 counts as 1, 2 or 3."
    return what_came_up(view, outcomes)


def _expand_chance(words: list[str], view: Json, outcomes: Sequence[Json]) -> list[str]:
    if view["phase"] != "throw":
        return outcome_ending(words, view, outcomes)
    faces = "".join(words).replace(",", "").removeprefix("dice")
    if len(faces) != 2 or not set(faces) <= set("123456"):
        raise Unclear(f"{quoted(' '.join(words))} cannot be what two dice show.")
    return [f"dice {' '.join(str((int(it) - 1) % 3 + 1) for it in faces)}"]


def _describe(action: Json, view: Json, names: Sequence[str]) -> str:
    if action["kind"] == "add":
        return f"add to the house of {action['material']}"
    return f"keep the {action['pips']}" if action["kind"] == "keep" else str(action["move"])


CONTROLS = Controls(
    help=_HELP,
    prompt=_prompt,
    expand=_expand,
    ask_chance=_ask_chance,
    expand_chance=_expand_chance,
    describe=_describe,
)
