"""The team game's moves and their notation."""

from dataclasses import dataclass

from threepigs.engine.move import Move, is_number
from threepigs.engine.track import MATERIALS, THROWING_EXAMPLES, read_throwing

PIPS = range(1, 4)

EXAMPLES = {
    **THROWING_EXAMPLES,
    "keep": ("keep 3",),
    "add": ("add straw", "add bricks"),
    "dice": ("dice 1 3", "dice 2 2"),
}


@dataclass(frozen=True, slots=True, repr=False)
class Dice(Move):
    kind = "dice"
    low: int
    high: int

    def __str__(self) -> str:
        return f"dice {self.low} {self.high}"


@dataclass(frozen=True, slots=True, repr=False)
class Keep(Move):
    kind = "keep"
    pips: int

    def __str__(self) -> str:
        return f"keep {self.pips}"


@dataclass(frozen=True, slots=True, repr=False)
class Add(Move):
    kind = "add"
    material: str

    def __str__(self) -> str:
        return f"add {self.material}"


def read(words: list[str]) -> Move | None:
    match words:
        case ["dice", *faces] if len(faces) == 2 and set(faces) <= set(map(str, PIPS)):
            return Dice(*sorted(map(int, faces)))
        case ["keep", pips] if is_number(pips):
            return Keep(int(pips))
        case ["add", material] if material in MATERIALS:
            return Add(material)
    return read_throwing(words)
