"""The dice game's `level1` to `level8`. `kernel/turns.py` has their compiled copy."""

from dataclasses import dataclass
from random import Random

from threepigs.bots import NAMED_LEVELS
from threepigs.bots.dice.simple import OUT_OF, easy, normal
from threepigs.bots.dice.winning import expert
from threepigs.bots.ladder import LADDER
from threepigs.engine import Move
from threepigs.games.dice import DiceState


@dataclass(frozen=True)
class Rung:
    skill: str
    lapses: int = 0
    """Of every `OUT_OF` choices, how many are made as the skill below would make them."""

    def __call__(self, state: DiceState, rng: Random) -> Move:
        """A lapsing `normal` never blows to hurt, and a lapsing `expert` errs only in rolling."""
        lapses = self.lapses > 0 and rng.randrange(OUT_OF) < self.lapses
        if self.skill == "expert":
            return (normal if lapses and state.phase == "keep" else expert)(state, rng)
        is_kind = self.lapses > 0 and state.phase == "blow"
        return (easy if self.skill == "easy" or lapses or is_kind else normal)(state, rng)


RUNGS = (
    Rung("easy"),
    Rung("normal", 26),
    Rung("normal", 19),
    Rung("normal", 12),
    Rung("normal", 5),
    Rung("normal"),
    Rung("expert", 18),
    Rung("expert"),
)


def rung_of(level: str) -> Rung:
    return RUNGS[LADDER.index(level)] if level in LADDER else Rung(level)


def packed(level: str) -> int:
    """A level as the kernel takes it."""
    rung = rung_of(level)
    return NAMED_LEVELS.index(rung.skill) | rung.lapses << 2
