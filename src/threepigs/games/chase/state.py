"""A position of the chase game, and what may be played in it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Literal

from threepigs.engine import CHANCE, Built, Event, Json, Move, Refusal, State, Tell
from threepigs.engine.chance import odds
from threepigs.games.chase import allowed, houses, turn, view
from threepigs.games.chase.moves import Build, Drop, End, Gather, Huff, Pick, Scatter, Step, Wolf
from threepigs.games.chase.pigs import Pig
from threepigs.games.chase.tuning import GIFTS, WOLF_DIE
from threepigs.games.chase.wood import DEN, HOMES, RINGS

if TYPE_CHECKING:
    from threepigs.games.chase.game import ChaseGame

Phase = Literal["pick", "scatter", "act", "wolf", "replace", "huff", "over"]
"""What the game waits for. Players move in `pick` and `act`; `scatter` is the first laying out."""

_RUNS: tuple[tuple[Move, float], ...] = odds(
    (Wolf(roll), sides) for roll, sides in Counter(WOLF_DIE).items()
)
_HUFFS: tuple[tuple[Move, float], ...] = odds((Huff(dice), 1) for dice in houses.HUFFS)
_SCATTERS = {name: [Scatter(name, space) for space in ring] for name, ring in RINGS.items()}


@dataclass(frozen=True, repr=False)
class ChaseState(State):
    game: ChaseGame
    pigs: tuple[Pig, ...]
    turn: int
    phase: Phase = "pick"
    pieces: frozenset[str] = frozenset()
    """The spaces that hold a piece. A space's ring says what the piece is made of."""
    wolf: str = DEN
    points: int = 0
    owed: tuple[str, ...] = ()
    """The pieces that are still to be scattered, in order."""
    finished: tuple[int, ...] = ()
    """The seats whose houses are finished, in the order that the wolf will visit them."""
    turns_to_nightfall: int | None = None
    """How many more turns the first finisher has; `None` until its finishing turn has ended."""
    turns_played: int = 0
    survivor: int | None = None
    """The seat whose house stood."""

    @property
    def pig(self) -> Pig:
        """The pig whose turn it is."""
        return self.pigs[self.turn]

    @property
    def home(self) -> str:
        return HOMES[self.turn]

    @property
    def allowance(self) -> int:
        """The points that this turn began with."""
        return self.game.action_points + self.catch_up(self.turn)

    def catch_up(self, seat: int) -> int:
        """The extra points for a first turn that this seat is taking, or has still to take."""
        players = self.game.players
        place = self.turns_played + (seat - self.turn) % players
        if place >= players:
            return 0
        kinds, first = self.roles(), turn.first_to_play(self)
        return self.game.catching_up(kinds[first:] + kinds[:first])[place]

    @property
    def to_move(self) -> int | None:
        if self.phase in {"pick", "act"}:
            return self.turn
        return None if self.phase == "over" else CHANCE

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    def actions(self) -> tuple[Move, ...]:
        match self.phase:
            case "act":
                return allowed.actions(self)
            case "pick":
                return tuple(Pick(kind) for kind in GIFTS if not allowed.pick_refusal(self, kind))
        return ()

    def chances(self) -> tuple[tuple[Move, float], ...]:
        match self.phase:
            case "scatter" | "replace":
                return odds((move, 1) for move in self._scatters())
            case "wolf":
                return _RUNS
            case "huff":
                return _HUFFS
        return ()

    def draw(self, rng: Random) -> Move:
        if self.phase not in {"scatter", "replace"}:
            return super().draw(rng)
        scatters = self._scatters()
        return scatters[int(rng.random() * len(scatters))]

    def hands_over(self, action: Move) -> bool:
        return isinstance(action, End) if self.phase == "act" else super().hands_over(action)

    def scores(self) -> tuple[int, ...]:
        return tuple(houses.strength(pig.walls) for pig in self.pigs)

    def leaders(self) -> tuple[int, ...]:
        if self.survivor is not None:
            return (self.survivor,)
        scores = self.scores()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def roles(self) -> tuple[str | None, ...]:
        """The pig that each seat has picked. Provisional."""
        return tuple(pig.kind for pig in self.pigs)

    def _scatters(self) -> list[Scatter]:
        """The next piece is as likely to land on one bare space of its ring as on another."""
        pieces = self.pieces
        return [move for move in _SCATTERS[self.owed[0]] if move.space not in pieces]

    def built(self, event: Event) -> Built | None:
        is_one = event["type"] == "finished"
        return Built([event["seat"]], self.pigs[event["seat"]].walls) if is_one else None

    def _refusal(self, move: Move) -> Refusal | None:
        match self.phase:
            case "act" if isinstance(move, Step):
                return allowed.step_refusal(self, move.space)
            case "act" if isinstance(move, End):
                return None
            case "act" if isinstance(move, Gather):
                return allowed.gather_refusal(self, move.space)
            case "act" if isinstance(move, Build):
                return allowed.build_refusal(self, move.material)
            case "act" if isinstance(move, Drop):
                return allowed.drop_refusal(self, move.material)
            case "wolf" if isinstance(move, Wolf):
                return None
            case "scatter" | "replace" if isinstance(move, Scatter):
                return allowed.scatter_refusal(self, move.material, move.space)
            case "huff" if isinstance(move, Huff):
                return None
            case "pick" if isinstance(move, Pick):
                return allowed.pick_refusal(self, move.pig)
        return self._not_now()

    def _apply(self, move: Move, tell: Tell) -> ChaseState:
        return turn.RULES[type(move)](self, move, tell)

    def _view(self) -> Json:
        return view.of(self)
