"""The lines of a record or a rules file, and the words in them."""

import re

from threepigs.engine import Game, IllegalMove

_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f]")
_LABELS = re.compile(r"(?:[\W_]*+(?:\d++(?![a-z])(?=.*[^\d\s]|[.)\]])|[a-z](?=[.)\]]))){0,8}")
"""What numbers a line in a list or dates it in a chat: `12.`, `b)`, `[x]`, `[14:02]`."""
_WORD = re.compile(r"\d+(?:[-\u2013]\d+)+|[^\W_]+")
"""`1-3` is kept whole and so refused, since it might mean two things."""
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
"""Left in what is copied from a terminal."""
LONGEST_LINE = 1000
MOST_NOTES = 200


def lines_of(text: str) -> list[str]:
    """Split where an editor would, so that line numbers match the ones it shows."""
    # Old DOS tools close a file with Ctrl-Z, and text converted twice has CR CR LF.
    text = _COLOUR.sub("", text).lstrip("\ufeff").removesuffix("\x1a").replace("\r\r\n", "\n")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def is_binary(text: str) -> bool:
    start = text[:LONGEST_LINE]
    return "\0" in text or len(_CONTROL.findall(start)) > len(start) / 10


def words_of(text: str) -> list[str]:
    """In lower case, and without any marks or labels. What is left of a line is all that counts."""
    text = " ".join(text.lower().split())[:LONGEST_LINE]
    labels = _LABELS.match(text)
    return _WORD.findall(text, labels.end() if labels else 0)


def is_move(words: list[str], game: Game) -> bool:
    try:
        game.parse(" ".join(words))
    except IllegalMove:
        return False
    return True
