"""English for message codes, and safe ways to repeat what a user typed."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from string import Formatter
from typing import Any

_LONGEST_QUOTE = 60

# A refusal's words follow the quoted move: '"stop" comes too late: the game is over.'
REFUSALS = {
    "game_over": "comes too late: the game is over.",
    "unreadable": "is not a move of this game: moves look like {examples:quoted}.",
    "not_now": "cannot be played now: the next move must be one like {examples:quoted}.",
    "no_draw": "is for chance moves, and a player is to move.",
    "no_such_seat": "names seat {seat:nth}, and there are {players} players.",
    "no_chance": "cannot happen: the options give it no chance.",
}


class _Phrasing(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "nth":
                return str(value + 1)
            case "name":
                return self._names[value] if self._names else f"seat {value + 1}"
            case "names":
                return listed(self.format_field(seat, "name") for seat in value)
            case "list":
                return listed(map(str, value))
            case "quoted":
                return listed(map(quoted, value), "or")
            case _ if "|" in format_spec:
                one, many = format_spec.split("|")
                return f"{value} {one if value == 1 else many}"
        return format(value, format_spec)


def phrase(template: str, params: Mapping[str, Any], names: Sequence[str] = ()) -> str:
    """Fill in one of the English templates that the rules and the terminal keep.

    `{house:nth}` counts from 1, `{seat:name}` and `{seats:names}` name players, `{faces:list}`
    and `{moves:quoted}` join a list, and `{count:door|doors}` gives "1 door" or "3 doors".
    """
    return _Phrasing(names).vformat(template, (), params)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot steer a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    """A user's text for a message: in quotes, on one line, and short."""
    ellipsis = "..." if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ellipsis}"'


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest known one, or all of them."""
    choices = list(known)
    if close := get_close_matches(typed[:_LONGEST_QUOTE].lower(), choices, n=1):
        return f"did you mean {quoted(close[0])}?"
    return f"choose from {listed(choices, 'or')}."
