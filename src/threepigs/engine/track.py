"""What games on a ring of squares share: its materials, and the moves that throw and spin."""

from dataclasses import dataclass

from threepigs.engine.move import Move, Word

MATERIALS = ("straw", "sticks", "bricks")
THROWING_EXAMPLES = {
    "roll": ("roll",),
    "spin": ("spin",),
    "spinner": tuple(f"spinner {material}" for material in MATERIALS),
}


class Roll(Word):
    __slots__ = ()
    kind = "roll"


class Spin(Word):
    __slots__ = ()
    kind = "spin"


ROLL, SPIN = Roll(), Spin()


@dataclass(frozen=True, slots=True, repr=False)
class Spinner(Move):
    kind = "spinner"
    material: str

    def __str__(self) -> str:
        return f"{self.kind} {self.material}"


def read_throwing(words: list[str]) -> Move | None:
    match words:
        case ["roll"]:
            return ROLL
        case ["spin"]:
            return SPIN
        case ["spinner", material] if material in MATERIALS:
            return Spinner(material)
    return None
