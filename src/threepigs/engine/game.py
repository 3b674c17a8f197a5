"""A game: one set of rules with all its options settled."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Self

from threepigs.engine.errors import BadOption, BadPosition, IllegalMove, Refusal
from threepigs.engine.words import REFUSALS, phrase, quoted, suggestion

if TYPE_CHECKING:
    from threepigs.engine.move import Move
    from threepigs.engine.options import Option
    from threepigs.engine.state import State

_LONGEST_MOVE = 1000


class Game(ABC):
    """An immutable value. `name`, `players`, `options` and `start` are public; the rest is not.

    Each option becomes an attribute of the same name, which a subclass annotates.
    """

    name: ClassVar[str]
    OPTIONS: ClassVar[tuple[Option, ...]]
    ADDED_OPTIONS: ClassVar[Mapping[str, object]] = {}
    """Options that the first release lacked, each with the value that gives its rules."""
    EXAMPLES: ClassVar[Mapping[str, tuple[str, ...]]]
    """For each kind of move, notation to show someone who got it wrong."""
    REFUSALS: ClassVar[Mapping[str, str]]
    """English for each of this game's refusal codes."""
    FAULTS: ClassVar[Mapping[str, str]] = {}
    """English for each reason that a position is impossible."""
    EVENTS: ClassVar[Mapping[str, str]]
    """English for each type of event; empty for one that is not worth a sentence."""
    COOPERATIVE: ClassVar[bool] = False
    """Whether all win or nobody does. Otherwise someone always wins, and a shared win is split."""
    HOUSE_PARTS: ClassVar[Collection[str]] = ()
    """All that `State.built` may give. Villages store these, so none may ever go."""

    players: int
    _key: tuple[str, ...]

    def __init__(self, options: Mapping[str, object]) -> None:
        given = {name: self.option(name).check(value) for name, value in options.items()}
        settled: dict[str, Any] = {}
        for option in self.OPTIONS:
            value = given.get(option.name, option.fallback(settled))
            settled[option.name] = option.fit(value, settled)
        key = (self.name, *(option.write(settled[option.name]) for option in self.OPTIONS))
        # Filling `vars(self)` would do, but makes each option slower to read.
        object.__setattr__(self, "__dict__", {**settled, "_key": key})

    @classmethod
    def as_stored(cls, options: Mapping[str, object]) -> Self:
        """Only for what was stored in a form that leaves out an added option when it is off."""
        return cls({**cls.ADDED_OPTIONS, **options})

    @classmethod
    def option(cls, name: str) -> Option:
        for option in cls.OPTIONS:
            if option.name == name:
                return option
        hint = suggestion(name, (option.name for option in cls.OPTIONS))
        raise BadOption(f"The {cls.name} game has no option {quoted(name)}; {hint}")

    @property
    def options(self) -> dict[str, Any]:
        """Every option, `players` included, as `threepigs.load` takes them."""
        return {option.name: copy(getattr(self, option.name)) for option in self.OPTIONS}

    def head_starts(self) -> list[int]:
        """Each seat's steps, in a game that has the option."""
        steps = vars(self).get("head_start", {})
        return [steps.get(str(seat + 1), 0) for seat in range(self.players)]

    @classmethod
    def building_on(cls, parts: Sequence[str]) -> dict[str, list[str]]:
        """If its houses can be built freely: each part that fits these, and the house it makes."""
        return {}

    def harder(self, steps: int) -> Self | None:
        """This game some steps harder, or easier if negative, if an option makes it so."""
        return None

    @abstractmethod
    def start(self) -> State:
        """The position before the first move."""

    @abstractmethod
    def _read(self, words: list[str]) -> Move | None:
        """The move that these lower-case words spell, legal or not; `None` if they spell none."""

    def parse(self, text: str) -> Move:
        """The move this notation stands for, whatever its letter case and spacing."""
        words = text.lower().split() if len(text) <= _LONGEST_MOVE else []
        if move := self._read(words):
            return move
        raise self.unreadable(text)

    def unreadable(self, text: str) -> IllegalMove:
        alike = self.EXAMPLES.get("".join(text[:_LONGEST_MOVE].lower().split()[:1]))
        examples = alike or [forms[0] for forms in self.EXAMPLES.values()]
        return self.illegal(text.strip(), Refusal("unreadable", examples=list(examples)))

    def illegal(self, move: Move | str, refusal: Refusal) -> IllegalMove:
        reason = phrase({**REFUSALS, **self.REFUSALS}[refusal.code], refusal.params)
        return IllegalMove(f"{quoted(str(move))} {reason}", refusal.code, refusal.params)

    @classmethod
    def impossible(cls, code: str, /, **params: Any) -> BadPosition:
        return BadPosition(phrase(cls.FAULTS[code], params), code, params)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A game cannot be changed; load another with different options.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return f"threepigs.load({self.name!r}, {options})"
