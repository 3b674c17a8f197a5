"""One language's messages for one game, read by Fluent."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import ast, parse

from threepigs.engine.words import listed

MESSAGES = files("threepigs") / "assets" / "messages"

_SAYING: ContextVar[tuple[Mapping[str, Any], Sequence[str]]] = ContextVar("saying")
"""The message's parameters and the players' names. Fluent hands a function only its arguments."""


class BadMessage(LookupError):
    """There is no such message, or it lacks a parameter."""


class _Items(list[Any], FluentType):
    """Fluent takes no plain list as a parameter."""


def file_of(game: str) -> str:
    """In a language's folder. The game "" stands for the messages that all games share."""
    return f"{game or 'shared'}.ftl"


class Catalogue:
    """A game's own messages, if it has any, over the shared ones."""

    def __init__(self, language: str, game: str = "") -> None:
        # `web/words/catalogue.js` has the same.
        functions: dict[str, Callable[..., Any]] = {
            "NTH": lambda index: str(index + 1),
            "NAME": _name,
            "NAMES": lambda seats: listed(map(_name, seats)),
            "MESSAGE": lambda *parts: self.say(".".join(map(str, parts)), *_SAYING.get()),
            "MESSAGES": lambda kind, items: listed(self.say(f"{kind}.{it}", {}) for it in items),
        }
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        shared = self.add(MESSAGES / language / file_of(""))
        self.own = self.add(MESSAGES / language / file_of(game)) if game else shared
        """The codes in the game's own file."""
        self.codes = {*shared, *self.own}

    def add(self, file: Traversable) -> list[str]:
        """Gives the codes that the file has, and none if it is not there."""
        resource = parse(file.read_text("utf-8") if file.is_file() else "", with_spans=False)
        self._bundle.add_resource(resource, allow_overrides=True)
        return [it.id.name.replace("-", ".") for it in resource.body if isinstance(it, ast.Message)]

    def say(self, code: str, params: Mapping[str, Any], names: Sequence[str] = ()) -> str:
        name = code.replace(".", "-")
        pattern = self._bundle.get_message(name).value if self._bundle.has_message(name) else None
        if pattern is None:
            raise BadMessage(f'There is no message "{code}".')
        variables = {k: _Items(v) if isinstance(v, list | tuple) else v for k, v in params.items()}
        outer = _SAYING.set((params, names))
        try:
            text, errors = self._bundle.format_pattern(pattern, variables)
        finally:
            _SAYING.reset(outer)
        if errors:
            raise BadMessage(f'In the message "{code}": {errors[0]}')
        return str(text)


def _name(seat: int) -> str:
    _, names = _SAYING.get()
    return names[seat] if names else f"seat {seat + 1}"
