"""A position of the race game, and what may be played in it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from threepigs.engine import CHANCE, Built, Event, Json, Move, Refusal, State, Tell
from threepigs.engine.chance import odds, spins
from threepigs.engine.track import ROLL, SPIN, Roll, Spin, Spinner
from threepigs.games.race import robbing, track, turn, view
from threepigs.games.race.moves import PIPS, Die, Take
from threepigs.games.race.pigs import Pig

if TYPE_CHECKING:
    from threepigs.games.race.game import RaceGame

Phase = Literal["roll", "throw", "spin", "spinning", "take", "over"]
"""What the game waits for. Chance moves in `throw` and `spinning`."""

_THROWS: tuple[tuple[Move, float], ...] = odds((Die(pips), 1) for pips in PIPS)


@dataclass(frozen=True, repr=False)
class RaceState(State):
    game: RaceGame
    pigs: tuple[Pig, ...]
    phase: Phase = "roll"
    turn: int = 0
    die: int | None = None
    """What the die last showed, on this turn or an earlier one."""
    spinner: str | None = None
    """Where the spinner last stopped."""

    @property
    def to_move(self) -> int | None:
        if self.phase in {"throw", "spinning"}:
            return CHANCE
        return None if self.phase == "over" else self.turn

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    def actions(self) -> tuple[Move, ...]:
        match self.phase:
            case "roll":
                return (ROLL,)
            case "spin":
                return (SPIN,)
            case "take":
                return tuple(map(Take, robbing.victims(self)))
        return ()

    def chances(self) -> tuple[tuple[Move, float], ...]:
        if self.phase == "spinning":
            return spins(Spinner, tuple(self.game.spinner.items()))
        return _THROWS if self.phase == "throw" else ()

    def scores(self) -> tuple[int, ...]:
        return tuple(sum(pig.pieces) for pig in self.pigs)

    def leaders(self) -> tuple[int, ...]:
        """Those with most pieces; of pigs that have every house, the nearest to the middle."""
        standings = [
            (sum(pig.pieces), pig.going_home * -track.steps_to_middle(self.game.track, pig.place))
            for pig in self.pigs
        ]
        return tuple(seat for seat, it in enumerate(standings) if it == max(standings))

    def built(self, event: Event) -> Built | None:
        is_one = event["type"] == "completed"
        return Built([event["seat"]], [event["material"]]) if is_one else None

    def _refusal(self, move: Move) -> Refusal | None:
        match self.phase:
            case "roll" if isinstance(move, Roll):
                return None
            case "throw" if isinstance(move, Die):
                return None
            case "spin" if isinstance(move, Spin):
                return None
            case "spinning" if isinstance(move, Spinner):
                return None if self.game.spinner[move.material] else Refusal("no_chance")
            case "take" if isinstance(move, Take):
                return robbing.take_refusal(self, move.seat)
        return self._not_now()

    def _apply(self, move: Move, tell: Tell) -> RaceState:
        return turn.RULES[type(move)](self, move, tell)

    def _view(self) -> Json:
        return view.of(self)
