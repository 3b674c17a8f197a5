"""The entries of a table's log."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from threepigs.tables.model.seats import Seat


class Entry(NamedTuple):
    kind: Literal["move", "take_back", "seat", "finish", "rematch"]
    seat: int | None = None
    """Who moved (`CHANCE` too), who took back, or which seat changed."""
    move: str | None = None
    new_seat: Seat | None = None
    """What that seat became."""
    rematch: str | None = None
    """The id of the table where the same players play again."""


def standing_moves(log: Iterable[Entry]) -> list[Entry]:
    """The game's moves: those that were made and not taken back."""
    moves: list[Entry] = []
    for entry in log:
        if entry.kind == "move":
            moves.append(entry)
        elif entry.kind == "take_back":
            moves.pop()
    return moves
