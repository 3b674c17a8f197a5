"""A tiny game with nothing but rules: pick an apple or shake the tree, and be first to six."""

from dataclasses import dataclass, replace

from threepigs.engine import CHANCE, Game, Move, State, with_item
from threepigs.engine.move import Word
from threepigs.engine.options import Whole

ENOUGH = 6


@dataclass(frozen=True, slots=True, repr=False)
class Pick(Word):
    kind = "pick"


@dataclass(frozen=True, slots=True, repr=False)
class Shake(Word):
    kind = "shake"


@dataclass(frozen=True, slots=True, repr=False)
class Fall(Move):
    kind = "fall"
    apples: int

    def __str__(self):
        return f"fall {self.apples}"


ACTIONS, FALLS = (Pick(), Shake()), (Fall(0), Fall(3))


@dataclass(frozen=True, repr=False)
class AppleState(State):
    game: Game
    apples: tuple[int, ...]
    turn: int = 0
    shaking: bool = False

    @property
    def to_move(self):
        if max(self.apples) >= ENOUGH:
            return None
        return CHANCE if self.shaking else self.turn

    def actions(self):
        return ACTIONS if self.to_move == self.turn else ()

    def chances(self):
        return tuple((fall, 0.5) for fall in FALLS) if self.shaking else ()

    def scores(self):
        return self.apples

    def leaders(self):
        return tuple(seat for seat, held in enumerate(self.apples) if held == max(self.apples))

    def _refusal(self, move):
        return None if move in (FALLS if self.shaking else ACTIONS) else self._not_now()

    def _apply(self, move, tell):
        if move == Shake():
            return replace(self, shaking=True)
        count = move.apples if self.shaking else 1
        tell("got", seat=self.turn, count=count)
        apples = with_item(self.apples, self.turn, self.apples[self.turn] + count)
        return AppleState(self.game, apples, (self.turn + 1) % self.game.players)

    def _view(self):
        return {"turn": self.turn, "shaking": self.shaking}


class AppleGame(Game):
    name = "apples"
    OPTIONS = (Whole("players", default=2, low=2, high=3),)
    EXAMPLES = {"pick": ("pick",), "shake": ("shake",), "fall": ("fall 3",)}  # noqa: RUF012
    REFUSALS = {}  # noqa: RUF012
    EVENTS = {"got": "{seat:name} gets {count:apple|apples}."}  # noqa: RUF012

    def start(self):
        return AppleState(self, (0,) * self.players)

    def _read(self, words):
        return {str(move): move for move in (*ACTIONS, *FALLS)}.get(" ".join(words))
