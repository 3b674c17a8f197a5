"""Kinds of game option: what each allows, and how it is read from and written as text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from operator import index
from typing import Any, SupportsIndex

from threepigs.engine.errors import BadOption
from threepigs.engine.move import is_number
from threepigs.engine.words import quoted, suggestion

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LONGEST_MAP = 500


def shown(value: object) -> str:
    """Any value, short enough for a message."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, int) and abs(value) > 10**12:
        return "a number that large"
    if value is None or isinstance(value, int | float):
        return str(value)
    return f"a {type(value).__name__}"


def _whole(name: str, value: object, low: int, high: int) -> int:
    """Any kind of integer will do, such as one from a NumPy range."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # An array claims to be an index, whatever it holds.
            value = index(value)
    if type(value) is not int or not low <= value <= high:
        raise BadOption(f"{name} must be a whole number from {low} to {high}, not {shown(value)}.")
    return value


def read_number(text: str) -> object:
    return int(text) if is_number(text) else text


@dataclass(frozen=True)
class Option(ABC):
    name: str

    @abstractmethod
    def fallback(self, settled: Mapping[str, Any]) -> Any:
        """The default, given the options that come before this one."""

    @abstractmethod
    def check(self, value: object) -> Any:
        """The value in its one canonical form, or `BadOption`."""

    @abstractmethod
    def read(self, text: str) -> object:
        """What typed text stands for. Nonsense comes back as it is, for `check` to refuse."""

    def fit(self, value: Any, settled: Mapping[str, Any]) -> Any:
        """A checked value, or `BadOption` if it does not suit the options before it."""
        return value

    def write(self, value: Any) -> str:
        return str(value)

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """Enough for a page to draw a control for this option."""


@dataclass(frozen=True)
class Flag(Option):
    default: bool = False

    def fallback(self, settled: Mapping[str, Any]) -> bool:
        return self.default

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise BadOption(f"{self.name} must be true or false, not {shown(value)}.")
        return value

    def read(self, text: str) -> object:
        return _TRUTHS.get(text.lower(), text)

    def write(self, value: Any) -> str:
        return "true" if value else "false"

    def view(self) -> dict[str, Any]:
        return {"name": self.name, "type": "flag", "default": self.default}


@dataclass(frozen=True)
class Whole(Option):
    default: int | str
    """A number, or the name of an earlier option whose value this one follows."""
    low: int
    high: int

    def fallback(self, settled: Mapping[str, Any]) -> int:
        return int(settled[self.default]) if isinstance(self.default, str) else self.default

    def check(self, value: object) -> int:
        return _whole(self.name, value, self.low, self.high)

    def read(self, text: str) -> object:
        return read_number(text)

    def view(self) -> dict[str, Any]:
        return {"type": "whole", **vars(self)}


@dataclass(frozen=True)
class WholeByPlayers(Whole):
    """A whole number with another default for some numbers of players."""

    by_players: Mapping[int, int]

    def fallback(self, settled: Mapping[str, Any]) -> int:
        return self.by_players.get(settled["players"], super().fallback(settled))

    def view(self) -> dict[str, Any]:
        by_players = {str(players): number for players, number in self.by_players.items()}
        return {**super().view(), "by_players": by_players}


@dataclass(frozen=True)
class Counts(Option):
    """A whole number for each of some keys. A key that is left out keeps its default."""

    default: Mapping[str, int]
    high: int
    all_zero_allowed: bool = False

    def fallback(self, settled: Mapping[str, Any]) -> dict[str, int]:
        return dict(self.default)

    def check(self, value: object) -> dict[str, int]:
        if not isinstance(value, Mapping):
            example = self.write(self.default)
            raise BadOption(f"{self.name} needs numbers such as {example}, not {shown(value)}.")
        counts = dict(self.default)
        for key, count in value.items():
            if key not in counts:
                hint = suggestion(str(key), counts)
                raise BadOption(f"{self.name} has no {quoted(str(key))}; {hint}")
            counts[key] = _whole(f"{self.name}.{key}", count, 0, self.high)
        if not self.all_zero_allowed and not any(counts.values()):
            raise BadOption(f"{self.name} needs at least one number above 0.")
        return counts

    def read(self, text: str) -> object:
        if len(text) > _LONGEST_MAP:
            return text
        words = re.sub(r"\s*=\s*", "=", text.lower()).replace(",", " ").split()
        pairs = [word.partition("=") for word in words]
        counts = {key: read_number(count) for key, _, count in pairs}
        well_formed = pairs and len(counts) == len(pairs) and all(sign for _, sign, _ in pairs)
        return counts if well_formed else text

    def write(self, value: Any) -> str:
        return " ".join(f"{key}={count}" for key, count in value.items())

    def view(self) -> dict[str, Any]:
        return {"type": "counts", **vars(self), "default": dict(self.default)}


@dataclass(frozen=True)
class Steps(Counts):
    """A whole number for some seats, which count from 1. Those with 0 are left out."""

    def check(self, value: object) -> dict[str, int]:
        if not isinstance(value, Mapping):
            raise BadOption(f"{self.name} needs seats and steps such as 2=3, not {shown(value)}.")
        steps = {}
        for key, count in value.items():
            seat = _whole(
                f"A seat in {self.name}", read_number(key) if isinstance(key, str) else key, 1, 99
            )
            if seat in steps:
                raise BadOption(f"{self.name} names seat {seat} twice.")
            steps[seat] = _whole(f"{self.name}.{seat}", count, 0, self.high)
        return {str(seat): count for seat, count in sorted(steps.items()) if count}

    def fit(self, value: Any, settled: Mapping[str, Any]) -> Any:
        for seat in value:
            if int(seat) > settled["players"]:
                raise BadOption(f"{self.name} names seat {seat}, and {settled['players']} play.")
        return value

    def read(self, text: str) -> object:
        return super().read(text) if text else {}

    def view(self) -> dict[str, Any]:
        return {"name": self.name, "type": "steps", "default": {}, "high": self.high}


HEAD_START = Steps("head_start", {}, high=4)


@dataclass(frozen=True)
class Choice(Option):
    choices: tuple[str, ...]
    """The first is the default."""

    def fallback(self, settled: Mapping[str, Any]) -> str:
        return self.choices[0]

    def check(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.choices:
            hint = suggestion(value if isinstance(value, str) else "", self.choices)
            raise BadOption(f"{self.name} cannot be {shown(value)}; {hint}")
        return value

    def read(self, text: str) -> object:
        return text.strip().lower()

    def view(self) -> dict[str, Any]:
        choices = list(self.choices)
        return {"name": self.name, "type": "choice", "default": choices[0], "choices": choices}


@dataclass(frozen=True)
class Text(Option):
    default: str
    tidy: Callable[[str], str]
    """Gives the canonical form of the text, or raises `BadOption`."""

    def fallback(self, settled: Mapping[str, Any]) -> str:
        return self.tidy(self.default)

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise BadOption(f"{self.name} must be text, not {shown(value)}.")
        return self.tidy(value)

    def read(self, text: str) -> object:
        return text

    def view(self) -> dict[str, Any]:
        return {"name": self.name, "type": "text", "default": self.tidy(self.default)}
