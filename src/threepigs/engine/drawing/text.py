"""A state as text. It is plain ASCII within 80 columns, so that any console or log can take it."""

import json
from collections.abc import Sequence
from textwrap import wrap

from threepigs.engine.parts import beside
from threepigs.engine.state import CHANCE, State
from threepigs.engine.words import phrase

WIDTH = 80


def draw(state: State) -> str:
    own = beside(type(state), "text")
    lines = [headline(state), "", *(own.lines(state) if own else _plain(state))]
    return "\n".join(line.rstrip() for line in lines)


def headline(state: State) -> str:
    """The game, and what it waits for or who has won. Seats count from 1, as in notation."""
    title = state.game.name.capitalize()
    if state.to_move is None:
        return phrase("{title}: won by {seats:names}", {"title": title, "seats": state.winners()})
    own = beside(type(state), "text")
    mover = "chance" if state.to_move == CHANCE else f"seat {state.to_move + 1}"
    return f"{title}: {mover} to {own.task(state) if own else 'move'}"


def seat_label(seat: int, turn: int | None) -> str:
    return f"{'>' if seat == turn else ' '} Seat {seat + 1}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of equal length, with each column as wide as it needs."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)) for row in rows]


def _plain(state: State) -> list[str]:
    facts = (f"{name}: {json.dumps(value)}" for name, value in state.view().items())
    return [line for fact in facts for line in wrap(fact, WIDTH, subsequent_indent="    ")]
