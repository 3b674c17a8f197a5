"""The dice game's options and its opening position."""

from collections.abc import Mapping, Sequence

from threepigs.engine import Game, Move
from threepigs.engine.options import HEAD_START, Counts, Flag, Whole
from threepigs.games.dice import moves, words
from threepigs.games.dice.houses import HEAD_STARTS, building_on
from threepigs.games.dice.state import DiceState
from threepigs.games.dice.tiles import MATERIALS, PARTS, TILES_IN_A_STACK, shuffled, undrawn


class DiceGame(Game):
    name = "dice"
    OPTIONS = (
        Whole("players", default=2, low=2, high=5),
        Flag("awards"),
        Flag("gentle"),
        # Six at most: doors and windows always have a place, so their six stacks can be emptied.
        Whole("empty_stacks", default="players", low=1, high=6),
        Counts("spinner", {"straw": 3, "wood": 2, "brick": 1}, high=100),
        Counts("flowerpots", {"door": 1, "window": 2, "roof": 0}, high=4, all_zero_allowed=True),
        HEAD_START,
    )
    EXAMPLES = moves.EXAMPLES
    REFUSALS = words.REFUSALS
    FAULTS = words.FAULTS
    EVENTS = words.EVENTS
    HOUSE_PARTS = tuple(
        f"{it} {part}{pot}" for it in MATERIALS for part in PARTS for pot in ("", " pot")
    )

    awards: bool
    gentle: bool
    empty_stacks: int
    spinner: Mapping[str, int]
    flowerpots: Mapping[str, int]

    @classmethod
    def building_on(cls, parts: Sequence[str]) -> dict[str, list[str]]:
        return building_on(parts)

    def start(self) -> DiceState:
        stacks = tuple(
            shuffled(material, part, TILES_IN_A_STACK, self.flowerpots[part])
            for material in MATERIALS
            for part in PARTS
        )
        return DiceState(
            self,
            stacks,
            houses=tuple(HEAD_STARTS[steps] for steps in self.head_starts()),
            phase="top" if undrawn(stacks) else "roll",
            earned=(None,) * len(MATERIALS) if self.awards else None,
        )

    def _read(self, words: list[str]) -> Move | None:
        return moves.read(words)
