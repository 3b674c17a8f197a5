"""A position, and everything that can be asked of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Final, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from threepigs.engine import notation
from threepigs.engine.errors import Refusal
from threepigs.engine.game import Game
from threepigs.engine.move import Move

CHANCE: Final = -1
"""The value of `State.to_move` when dice, a spinner or a shuffle decide the next move."""

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Event: TypeAlias = dict[str, Any]
"""Something a move made happen: a `type`, and JSON-ready details that count from 0."""


class Built(NamedTuple):
    """A finished house, for the villages of these seats."""

    seats: Sequence[int]
    parts: Sequence[str]
    """From the ground up, each one of its game's `HOUSE_PARTS`."""


class Tell(Protocol):
    """How rules report an event. Tuples and named tuples may stand for lists and objects."""

    def __call__(self, event: str, /, **details: Any) -> None: ...


Rules: TypeAlias = Mapping[type[Move], Callable[[T, Any, Tell], T]]
"""What each class of move does to a state. Looking one up is much quicker than matching on it."""


def _tell_nobody(event: str, /, **details: Any) -> None:
    pass


def _plain(detail: Any) -> Any:
    if not isinstance(detail, tuple):
        return detail
    return detail._asdict() if hasattr(detail, "_asdict") else list(map(_plain, detail))


if TYPE_CHECKING:
    from dataclasses import replace

    changed = replace
else:
    _blank, _set = object.__new__, object.__setattr__

    def changed(state: T, /, **changes: Any) -> T:
        """`dataclasses.replace` without running `__init__`, which would dominate a playout."""
        copy = _blank(type(state))
        _set(copy, "__dict__", {**state.__dict__, **changes})
        return copy


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple with one item changed."""
    copy = list(items)
    copy[index] = item
    return tuple(copy)


class State(ABC):
    """An immutable position: equal, hashable and picklable. A game's own fields are private.

    A game subclasses this as a frozen dataclass with `repr=False`.
    """

    game: Game

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """A seat counted from 0, `CHANCE`, or `None` at the end."""

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @abstractmethod
    def actions(self) -> tuple[Move, ...]:
        """The player's legal moves, in a stable order; empty at chance and at the end."""

    @abstractmethod
    def chances(self) -> tuple[tuple[Move, float], ...]:
        """Each outcome once, with its probability; empty unless chance is to move."""

    def draw(self, rng: Random) -> Move:
        """One chance move, drawn with the odds of `chances()`."""
        chances = self.chances()
        if not chances:
            raise self.game.illegal("draw", Refusal("game_over" if self.is_over else "no_draw"))
        point = rng.random()
        for move, probability in chances:
            point -= probability
            if point < 0:
                return move
        return chances[-1][0]

    def play(self, move: Move | str) -> Self:
        """The position after a move or its text. Raises `IllegalMove`, with the reason."""
        if not isinstance(move, Move) or self.is_over or self._refusal(move):
            move = self._legal(move)
        return self._apply(move, _tell_nobody)

    def step(self, move: Move | str) -> tuple[Self, list[Event]]:
        """As `play`, with what happened on the way. Provisional."""
        events: list[Event] = []

        def tell(event: str, /, **details: Any) -> None:
            events.append({"type": event, **{name: _plain(it) for name, it in details.items()}})

        return self._apply(self._legal(move), tell), events

    def hands_over(self, action: Move) -> bool:
        """Whether someone else, or chance, is to move after one of `actions()`. Provisional."""
        return self._apply(action, _tell_nobody).to_move != self.to_move

    def begins_turn(self, last: int | None) -> bool:
        """Whether the player to move has a new turn, given who moved `last`. Provisional."""
        return self.to_move != last

    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """A number for each seat."""

    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty before the end, and if a team has lost."""
        return self.leaders() if self.is_over else ()

    @abstractmethod
    def leaders(self) -> tuple[int, ...]:
        """The seats that have won, or would if the game were stopped here. Provisional."""

    def built(self, event: Event) -> Built | None:
        """The house, if an event of the move that led here finished one. Provisional."""
        return None

    def view(self) -> Json:
        """The whole position as JSON-ready data. What is inside is provisional."""
        return {
            "game": self.game.name,
            "options": self.game.options,
            "to_move": self.to_move,
            "over": self.is_over,
            "scores": list(self.scores()),
            "winners": list(self.winners()),
            **self._view(),
        }

    def notation(self) -> str:
        """The position and its options on one line, which `threepigs.position` reads back."""
        return notation.write(self)

    def __str__(self) -> str:
        """The position, drawn in text. How it looks is provisional."""
        from threepigs.engine.drawing import text

        return text.draw(self)

    def _repr_svg_(self) -> str:
        """The position as a picture, which a notebook shows. How it looks is provisional."""
        from threepigs.engine.drawing import svg

        return svg.draw(self)

    def __repr__(self) -> str:
        mover = "CHANCE" if self.to_move == CHANCE else self.to_move
        stage = f"winners={self.winners()}" if self.is_over else f"to_move={mover}"
        return f"<State {self.game.name}: {stage}, scores={self.scores()}>"

    def _legal(self, move: Move | str) -> Move:
        if not isinstance(move, Move):
            move = self.game.parse(str(move))
        if refusal := Refusal("game_over") if self.is_over else self._refusal(move):
            raise self.game.illegal(move, refusal)
        return move

    def _not_now(self) -> Refusal:
        """The refusal for the wrong kind of move, with one right move of each kind."""
        moves = self.actions() or [move for move, _ in self.chances()]
        firsts = {move.kind: str(move) for move in reversed(moves)}
        return Refusal("not_now", examples=list(reversed(firsts.values())))

    @abstractmethod
    def _refusal(self, move: Move) -> Refusal | None:
        """Why a move cannot be played in this unfinished game, or `None` if it can."""

    @abstractmethod
    def _apply(self, move: Move, tell: Tell) -> Self:
        """Play a move that is known to be legal."""

    @abstractmethod
    def _view(self) -> Json:
        """This game's part of `view`. It includes `turn`, the seat whose turn it is."""
