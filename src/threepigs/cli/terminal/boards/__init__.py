"""Each game's look in the terminal: a module here under the game's own name.

A board knows no rules. It draws `state.view()`, and is handed the legal moves as `move.view()`.
"""

from collections.abc import Sequence
from typing import Protocol, cast

from rich.console import RenderableType

from threepigs.cli.terminal.boards import plain
from threepigs.engine import Json
from threepigs.engine.parts import part


class Board(Protocol):
    """What a board module provides."""

    HELP: Sequence[tuple[str, str]]
    """What to type, and what it does."""

    def draw(self, view: Json, names: Sequence[str], width: int) -> RenderableType:
        """The position: about 18 lines at a width of 80, and more down to a width of 40.

        Names go in `rich.text.Text`.
        """
        ...

    def prompt(self, view: Json, actions: Sequence[Json], width: int) -> str:
        """A line or two saying what the player to move may type."""
        ...

    def expand(self, words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
        """The moves, in notation, that these typed lower-case words are short for.

        They are played in order. Words that are not shorthand come back as the one move, for the
        rules to accept or explain. Raise `Unclear` for words that could mean several things.
        """
        ...

    def describe(self, action: Json, view: Json, names: Sequence[str]) -> str:
        """A legal move in words that can follow "Ana chose to"."""
        ...


class Unclear(Exception):
    """Shorthand that fits more than one move. The message asks which."""


def board_of(game: str) -> Board:
    """A registered game's board."""
    return cast(Board, part(__name__, game) or plain)
