"""The race game's moves and their notation."""

from dataclasses import dataclass

from threepigs.engine.move import Move, is_number
from threepigs.engine.track import THROWING_EXAMPLES, read_throwing

PIPS = range(1, 7)

EXAMPLES = {
    **THROWING_EXAMPLES,
    "take": ("take from 2",),
    "die": ("die 1", "die 6"),
}


@dataclass(frozen=True, slots=True, repr=False)
class Take(Move):
    kind = "take"
    seat: int

    def __str__(self) -> str:
        return f"take from {self.seat + 1}"


@dataclass(frozen=True, slots=True, repr=False)
class Die(Move):
    kind = "die"
    pips: int

    def __str__(self) -> str:
        return f"die {self.pips}"


def read(words: list[str]) -> Move | None:
    match words:
        case ["take", "from", seat] if is_number(seat):
            return Take(int(seat) - 1)
        case ["die", pips] if is_number(pips) and int(pips) in PIPS:
            return Die(int(pips))
    return read_throwing(words)
