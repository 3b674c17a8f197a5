"""The chase game and its opening position."""

from types import MappingProxyType

from threepigs.engine import Game, Move
from threepigs.games.chase import houses, moves, tuning, words
from threepigs.games.chase.pigs import Pig
from threepigs.games.chase.state import ChaseState
from threepigs.games.chase.wood import HOMES


class ChaseGame(Game):
    name = "chase"
    OPTIONS = tuning.OPTIONS
    ADDED_OPTIONS = MappingProxyType({"catch_up": False, "gentle": False})
    EXAMPLES = moves.EXAMPLES
    REFUSALS = words.REFUSALS
    FAULTS = words.FAULTS
    EVENTS = words.EVENTS
    HOUSE_PARTS = tuple(tuning.MATERIALS)

    action_points: int
    walls: int
    load: int
    nightfall: int
    rounds: int
    straw: int
    sticks: int
    bricks: int
    catch_up: bool
    gentle: bool
    fitted: bool

    @property
    def huff_walls(self) -> int:
        """The size of house that the wolf's breath is fitted to."""
        return self.walls if self.fitted else tuning.USUAL_WALLS

    def catching_up(self, order: tuple[str | None, ...]) -> tuple[int, ...]:
        """The extra points in each first turn, when the pigs play in this order."""
        if not self.catch_up or order not in tuning.CATCH_UP:
            return (0,) * self.players
        plain, fitted = tuning.CATCH_UP[order]
        return fitted[min(fitted, key=lambda it: abs(it - self.walls))] if self.fitted else plain

    def chance_of_standing(self, strength: int) -> float:
        return houses.chance_of_standing(strength, self.huff_walls)

    @property
    def pieces(self) -> dict[str, int]:
        """How many of each material lie in the wood, in the order they are scattered."""
        return {"straw": self.straw, "sticks": self.sticks, "bricks": self.bricks}

    def start(self) -> ChaseState:
        pigs = tuple(
            Pig(kind=None, space=home, walls=tuning.HEAD_STARTS[steps][: self.walls - 1])
            for home, steps in zip(HOMES, self.head_starts(), strict=False)
        )
        return ChaseState(self, pigs, turn=self.players - 1)

    def _read(self, words: list[str]) -> Move | None:
        return moves.read(words)
