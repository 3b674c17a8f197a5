"""A position's drawing, in colour and with the players' names."""

from collections.abc import Sequence

from rich.text import Text

from threepigs.engine import State
from threepigs.engine.drawing import drawing_of


def board(state: State, names: Sequence[str], width: int) -> Text:
    lines = drawing_of(state).lines(state, names, width)
    return Text("\n").join(Text.assemble(*line) for line in lines)
