"""Drawing a state, for `print`, the terminal and notebooks. None of this loads until it is used.

A game's part is the `DRAWING` of a `drawing.py` beside its state.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from threepigs.engine.drawing.layout import Line, wrapped
from threepigs.engine.parts import beside
from threepigs.engine.state import State

if TYPE_CHECKING:
    from threepigs.engine.drawing.svg import Scene

S = TypeVar("S", bound=State)

_TOLD_ELSEWHERE = {"game", "options", "to_move", "over", "winners"}


def _listed_view(state: State, names: Sequence[str], width: int) -> Iterator[Line]:
    for name, value in state.view().items():
        if name not in _TOLD_ELSEWHERE:
            yield from wrapped(f"{name}: {json.dumps(value)}", width)


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[S]):
    task: Callable[[S], str] = lambda state: "move"
    """What the game waits for, to finish "seat 1 to" or "chance to"."""
    lines: Callable[[S, Sequence[str], int], Iterable[Line]] = _listed_view
    """The position, given the players' names, if any, and a width of 40 or more.

    All but the names is ASCII. With `task`, it tells any two positions apart without its styles.
    """
    picture: Callable[[S], Scene] | None = None
    """Without one, a notebook shows the text."""


def drawing_of(state: State) -> Drawing[Any]:
    module = beside(type(state), "drawing")
    return module.DRAWING if module else Drawing()
