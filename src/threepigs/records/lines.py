"""The lines of a record or a rules file, and the words in them."""

import re
from difflib import get_close_matches

from threepigs.engine import Game, IllegalMove

_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f]")
_LABELS = re.compile(r"(?:[\W_]*+(?:\d++(?![a-z])(?=.*[^\d\s]|[.)\]])|[a-z](?=[.)\]]))){0,8}")
"""What numbers a line in a list or dates it in a chat: `12.`, `b)`, `[x]`, `[14:02]`."""
_WORD = re.compile(r"\d+(?:[-\u2013]\d+)+|[^\W_]+")
"""`1-3` is kept whole and so refused, since it might mean two things."""
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
"""Left in what is copied from a terminal."""
_YEAR = re.compile(r"\b20\d\d\b")
_LONGEST = 1000


def lines_of(text: str) -> list[str]:
    """Split where an editor would, so that line numbers match the ones it shows."""
    # Old DOS tools close a file with Ctrl-Z, and text converted twice has CR CR LF.
    text = _COLOUR.sub("", text).lstrip("\ufeff").removesuffix("\x1a").replace("\r\r\n", "\n")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def is_binary(text: str) -> bool:
    return "\0" in text or len(_CONTROL.findall(text, 0, _LONGEST)) > min(len(text), _LONGEST) / 10


def words_of(text: str) -> list[str]:
    """In lower case, and without any marks or labels. What is left of a line is all that counts."""
    text = " ".join(text.lower().split())[:_LONGEST]
    labels = _LABELS.match(text)
    return _WORD.findall(text, labels.end() if labels else 0)


def is_near(word: str, names: list[str]) -> bool:
    """Whether it is one of these, or a slip for one."""
    is_shuffled = sorted(word) in map(sorted, names)
    return is_shuffled or bool(get_close_matches(word, names, cutoff=0.75))


def is_move(words: list[str], game: Game) -> bool:
    try:
        game.parse(" ".join(words))
    except IllegalMove:
        return False
    return True


def could_be_move(text: str, game: Game) -> bool:
    """Whether it names a kind of move anywhere, or is no date and has only its first word wrong."""
    words, kinds = words_of(text), tuple(game.EXAMPLES)
    if is_near(words[0], list(kinds)) or any(word.startswith(kinds) for word in words):
        return True
    return not _YEAR.search(text) and any(is_move([kind, *words[1:]], game) for kind in kinds)
