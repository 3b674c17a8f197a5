"""A position on one line: the game's name, and then `key=value` for whatever is not obvious."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from threepigs.engine.errors import BadOption, BadPosition
from threepigs.engine.options import Counts, Flag, Whole, read_number
from threepigs.engine.parts import beside
from threepigs.engine.words import listed, quoted, suggestion

if TYPE_CHECKING:
    from threepigs.engine.game import Game
    from threepigs.engine.state import State

T = TypeVar("T")
LONGEST_POSITION = 2000
NONE = "none"
_WRAPPING = re.compile(r"[\"'`\u2018\u2019\u201c\u201d\u200b\ufeff]|^[\s<(\[*_]+|[\s>)\]*_.;!]+$")
"""What a chat, a shell or a sentence puts round a line."""


class Fields:
    """The parts of a line that are no options. A game takes each that it knows."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._left = dict(given)
        self._known: list[str] = []

    def text(self, key: str) -> str | None:
        self._known.append(key)
        return self._left.pop(key, None)

    def whole(self, key: str, default: T, low: int, high: int) -> int | T:
        text = self.text(key)
        return default if text is None else Whole(key, low, low, high).check(read_number(text))

    def flag(self, key: str) -> bool:
        return Flag(key).check(Flag(key).read(self.text(key) or "no"))

    def one_of(self, key: str, choices: Collection[str], default: T) -> str | T:
        text = self.text(key)
        return default if text is None else chosen(key, text, choices)

    def several(self, key: str, choices: Collection[str], default: T) -> tuple[str, ...] | T:
        text = self.text(key)
        return default if text is None else tuple(chosen(key, it, choices) for it in items(text))

    def finish(self, options: Iterable[str]) -> None:
        """Refuse whatever was not taken."""
        for key in self._left:
            hint = suggestion(key, [*self._known, *options])
            raise BadPosition(f"This position can have no {quoted(key)}; {hint}")


@dataclass(frozen=True, kw_only=True)
class Notation:
    """A game's part: the `NOTATION` of the `notation.py` in its folder."""

    write: Callable[[Any], Mapping[str, object]]
    """Any position but the opening, as keys and values. `None` and `()` are left out."""
    read: Callable[[Any, Fields], State]
    """The position that a game's fields give, or `BadPosition`."""


def items(text: str) -> list[str]:
    return [] if text == NONE else text.split(",")


def chosen(key: str, text: str, choices: Collection[str]) -> str:
    if text not in choices:
        raise BadPosition(f"{key} cannot have {quoted(text)}; {suggestion(text, choices)}")
    return text


def unless(value: T, obvious: object) -> T | str | None:
    """A value to write only if it is not the one that a reader would suppose."""
    return None if value == obvious else NONE if value in ((), None) else value


def write(state: State) -> str:
    game = state.game
    fields = {} if state == game.start() else _notation_of(type(game)).write(state)
    texts = {key: _as_text(it) for key, it in fields.items() if it not in (None, ())}
    return " ".join([game.name, *settings(game), *(f"{key}={it}" for key, it in texts.items())])


def settings(game: Game) -> Iterator[str]:
    """`NAME=VALUE` for each way that this game differs from the usual one."""
    usual = {**type(game)({"players": game.players}).options, "players": type(game)({}).players}
    for name, value in game.options.items():
        if isinstance(value, dict):
            changes = ((key, it) for key, it in value.items() if it != usual[name].get(key))
            yield from (f"{name}.{key}={it}" for key, it in changes)
        elif value != usual[name]:
            yield f"{name}={game.option(name).write(value)}"


def split(text: str) -> tuple[str, dict[str, str]]:
    """A line's game, and its values by key."""
    if len(text) > LONGEST_POSITION:
        raise BadPosition(f"A position can have at most {LONGEST_POSITION:,} characters.")
    tidy = re.sub(r"\s*([=,])\s*", r"\1", _WRAPPING.sub("", text.lower()))
    name, *words = re.sub(r"[,;](?=\s*[\w.]+=)", " ", tidy).split() or [""]
    if not name or "=" in name:
        raise BadPosition('A position begins with the name of its game, as in "dice turn=2".')
    given: dict[str, str] = {}
    for key, _, value in (word.partition("=") for word in words):
        if not value:
            raise BadPosition(f"{quoted(key)} needs a value: a position's parts are KEY=VALUE.")
        if key in given:
            raise BadPosition(f"{quoted(key)} is given twice.")
        given[key] = value
    return name, given


def read(rules: type[Game], given: Mapping[str, str], settled: Mapping[str, object]) -> State:
    """`settled` has options from elsewhere, such as a record's headers, which must agree."""
    names = [option.name for option in rules.OPTIONS]
    own = {key: it for key, it in given.items() if key.partition(".")[0] not in names}
    options = _options(rules, {key: it for key, it in given.items() if key not in own})
    seats = [number for key in given if type(number := read_number(key.split(".")[-1])) is int]
    game = rules({"players": max([rules({}).players, *seats]), **settled, **options})
    if clashes := [name for name, it in settled.items() if game.options[name] != it]:
        raise BadPosition(f"The position and the headers differ on {listed(clashes)}.")
    if not own:
        return game.start()
    fields = Fields(own)
    try:
        state = _notation_of(rules).read(game, fields)
    except BadPosition as error:
        # A misspelt key would otherwise be blamed on what it leaves missing.
        if error.code:
            fields.finish(names)
        raise
    fields.finish(names)
    return state


def _options(rules: type[Game], given: Mapping[str, str]) -> dict[str, object]:
    texts: dict[str, list[str]] = {}
    for key, value in given.items():
        name, dot, entry = key.partition(".")
        if dot and not isinstance(rules.option(name), Counts):
            raise BadOption(f"{name} has no entry {quoted(entry)}; set it as {name}=VALUE.")
        texts.setdefault(name, []).append(f"{entry}={value}" if dot else value)
    return {name: rules.option(name).read(" ".join(parts)) for name, parts in texts.items()}


def _notation_of(rules: type[Game]) -> Notation:
    if not (module := beside(rules, "notation")):
        raise BadPosition(f"The {rules.name} game has no notation for positions.")
    notation: Notation = module.NOTATION
    return notation


def _as_text(value: object) -> str:
    if isinstance(value, Sequence) and not isinstance(value, str):
        return ",".join(map(str, value))
    return "yes" if value is True else str(value)
