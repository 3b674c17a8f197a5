"""How each game's moves are typed: the `CONTROLS` of the module here that has the game's name.

Controls know no rules. They read `state.view()`, and are handed the legal moves as `move.view()`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from threepigs.engine import Json
from threepigs.engine.parts import part
from threepigs.engine.words import listed, quoted

_MOST_LISTED = 8


class Unclear(Exception):
    """Shorthand that fits more than one move. The message asks which."""


def _listed_moves(view: Json, actions: Sequence[Json], width: int) -> str:
    moves = [action["move"] for action in actions[:_MOST_LISTED]]
    return f"Type {listed(moves + ['the like'] * (len(actions) > len(moves)), 'or')}."


def _as_typed(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    return [" ".join(words)]


def what_came_up(view: Json, outcomes: Sequence[Json]) -> str:
    moves = [it["move"].split() for it in outcomes]
    same = next((n for n, it in enumerate(zip(*moves, strict=False)) if len(set(it)) > 1), 1)
    endings = [" ".join(it[same:]) for it in moves]
    like = endings if len(endings) <= _MOST_LISTED else [*endings[:3], "the like"]
    return f"{' '.join(moves[0][:same]).capitalize()}: type {listed(like, 'or')}."


def outcome_ending(words: list[str], view: Json, outcomes: Sequence[Json]) -> list[str]:
    """The one outcome that ends with these words."""
    typed = " ".join(words).replace(",", " ").split()
    fitting = [it["move"] for it in outcomes if it["move"].split()[-len(typed) :] == typed]
    if len(fitting) != 1:
        raise Unclear(f"{quoted(' '.join(words))} cannot be what came up.")
    return fitting


def _in_notation(action: Json, view: Json, names: Sequence[str]) -> str:
    return str(action["move"])


@dataclass(frozen=True, kw_only=True)
class Controls:
    help: Sequence[tuple[str, str]] = (("Enter", "play the only move there is"),)
    """What to type, and what it does."""
    prompt: Callable[[Json, Sequence[Json], int], str] = _listed_moves
    """A line or two, within a width, saying what a player who has a choice may type."""
    expand: Callable[[list[str], Json, Sequence[Json]], list[str]] = _as_typed
    """The moves, in notation, that these typed lower-case words are short for.

    They are played in order. Words that are not shorthand come back as the one move, for the
    rules to accept or explain. It raises `Unclear` for words that could mean several things.
    """
    ask_chance: Callable[[Json, Sequence[Json]], str] = what_came_up
    expand_chance: Callable[[list[str], Json, Sequence[Json]], list[str]] = outcome_ending
    """As `prompt` and `expand`, for typing in real dice. They are handed every outcome."""
    describe: Callable[[Json, Json, Sequence[str]], str] = _in_notation
    """A legal move in words that can follow "Ana chose to", given the players' names."""


def controls_of(game: str) -> Controls:
    module = part(__name__, game)
    return module.CONTROLS if module else Controls()
