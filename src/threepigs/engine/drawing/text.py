"""A state as text. It is plain ASCII within 80 columns, so that any console or log can take it."""

from collections.abc import Sequence

from threepigs.engine.drawing import drawing_of
from threepigs.engine.drawing.layout import Line, plain, shortened, styled
from threepigs.engine.state import CHANCE, State
from threepigs.engine.words import phrase

WIDTH = 80


def draw(state: State) -> str:
    lines = [headline(state), "", *map(plain, drawing_of(state).lines(state, (), WIDTH))]
    return "\n".join(line.rstrip() for line in lines)


def headline(state: State) -> str:
    """The game, and what it waits for or who has won. Seats count from 1, as in notation."""
    title = state.game.name.capitalize()
    if state.to_move is None and not state.winners():
        return f"{title}: lost"
    if state.to_move is None:
        return phrase("{title}: won by {seats:names}", {"title": title, "seats": state.winners()})
    mover = "chance" if state.to_move == CHANCE else f"seat {state.to_move + 1}"
    return f"{title}: {mover} to {drawing_of(state).task(state)}"


def seat_label(seat: int, turn: int | None, names: Sequence[str], width: int) -> Line:
    """The seat's number and any name, marked if it has the turn."""
    label = f"{seat + 1}. {names[seat]}" if names else f"Seat {seat + 1}"
    mark, style = (">", "bold") if seat == turn else (" ", "")
    return styled(shortened(f"{mark} {label}", width), style)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
