"""`threepigs rules`."""

import re
import sys

from threepigs import rulebook
from threepigs.cli.options import GameName
from threepigs.cli.output import console

_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)\n{0,2}")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]*\)")
_WIDEST = 100


def rules(game: GameName) -> None:
    """Show a game's rules, options and notation."""
    page = _LINK.sub(r"\1", _PICTURE.sub("", rulebook.text(game.lower())))
    screen = console()
    if not screen.is_terminal:
        sys.stdout.write(page)
        return
    from rich.markdown import Markdown

    screen.print(Markdown(page), width=min(screen.width, _WIDEST))
