"""A position of the team game, and what may be played in it."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, Literal

from threepigs.engine import CHANCE, Built, Event, Json, Move, Refusal, State, Tell
from threepigs.engine.chance import odds, spins
from threepigs.engine.track import MATERIALS, ROLL, SPIN, Roll, Spin, Spinner
from threepigs.games.team import board, turn, view
from threepigs.games.team.moves import PIPS, Add, Dice, Keep

if TYPE_CHECKING:
    from threepigs.games.team.game import TeamGame

Phase = Literal["roll", "throw", "keep", "add", "spin", "spinning", "over"]
"""What the game waits for. Chance moves in `throw` and `spinning`."""

THROWS = odds(
    (Dice(low, high), 1 + (low != high)) for low, high in combinations_with_replacement(PIPS, 2)
)


@dataclass(frozen=True, repr=False)
class TeamState(State):
    game: TeamGame
    to_go: int
    """The wolf's steps to the houses."""
    square: int = 0
    """The wheelbarrow's."""
    pieces: board.Pieces = (0,) * len(MATERIALS)
    phase: Phase = "roll"
    turn: int = 0
    dice: tuple[int, ...] = ()
    """Those not yet used, lowest first: both in `keep`, and the wolf's in `add`."""

    @property
    def to_move(self) -> int | None:
        if self.phase in {"throw", "spinning"}:
            return CHANCE
        return None if self.phase == "over" else self.turn

    def actions(self) -> tuple[Move, ...]:
        match self.phase:
            case "roll":
                return (ROLL,)
            case "keep":
                return tuple(map(Keep, dict.fromkeys(self.dice)))
            case "add":
                return tuple(map(Add, board.needed(self.pieces)))
            case "spin":
                return (SPIN,)
        return ()

    def chances(self) -> tuple[tuple[Move, float], ...]:
        if self.phase == "spinning":
            return spins(Spinner, tuple(board.SPINNER.items()))
        return THROWS if self.phase == "throw" else ()

    def begins_turn(self, last: int | None) -> bool:
        return self.phase == "roll"

    def scores(self) -> tuple[int, ...]:
        return (sum(self.pieces),) * self.game.players

    def leaders(self) -> tuple[int, ...]:
        """Everyone, until the wolf arrives."""
        return tuple(range(self.game.players)) if self.to_go else ()

    def built(self, event: Event) -> Built | None:
        is_one = event["type"] == "completed"
        return Built(range(self.game.players), [event["material"]]) if is_one else None

    def _refusal(self, move: Move) -> Refusal | None:
        match self.phase, move:
            case ("roll", Roll()) | ("spin", Spin()) | ("spinning", Spinner()) | ("throw", Dice()):
                return None
            case "keep", Keep(pips):
                return None if pips in self.dice else Refusal("not_rolled", dice=list(self.dice))
            case "add", Add(material):
                is_needed = material in board.needed(self.pieces)
                return None if is_needed else Refusal("finished", material=material)
        return self._not_now()

    def _apply(self, move: Move, tell: Tell) -> TeamState:
        return turn.RULES[type(move)](self, move, tell)

    def _view(self) -> Json:
        return view.of(self)
