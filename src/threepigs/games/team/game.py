"""The team game's options and its opening position."""

from typing import Self

from threepigs.engine import Game, Move
from threepigs.engine.options import Choice, Whole
from threepigs.engine.track import MATERIALS
from threepigs.games.team import moves, words
from threepigs.games.team.board import WOLVES
from threepigs.games.team.state import TeamState


class TeamGame(Game):
    name = "team"
    OPTIONS = (Whole("players", default=2, low=1, high=5), Choice("wolf", tuple(WOLVES)))
    EXAMPLES = moves.EXAMPLES
    REFUSALS = words.REFUSALS
    FAULTS = words.FAULTS
    EVENTS = words.EVENTS
    COOPERATIVE = True
    HOUSE_PARTS = MATERIALS

    wolf: str

    def start(self) -> TeamState:
        return TeamState(self, to_go=WOLVES[self.wolf])

    def harder(self, steps: int) -> Self | None:
        wolves = dict(enumerate(WOLVES))
        wolf = wolves.get(list(WOLVES).index(self.wolf) + steps)
        return type(self)({**self.options, "wolf": wolf}) if wolf else None

    def _read(self, words: list[str]) -> Move | None:
        return moves.read(words)
