"""The race game's options and its opening position."""

from collections.abc import Mapping

from threepigs.engine import Game, Move
from threepigs.engine.options import HEAD_START, Counts, Flag, Text, Whole
from threepigs.engine.track import MATERIALS
from threepigs.games.race import moves, track, words
from threepigs.games.race.pigs import HEAD_STARTS, Pig
from threepigs.games.race.state import RaceState


class RaceGame(Game):
    name = "race"
    OPTIONS = (
        Whole("players", default=2, low=2, high=4),
        Flag("gentle"),
        Counts("spinner", dict.fromkeys(MATERIALS, 1), high=100),
        Text("track", track.USUAL, track.tidy),
        HEAD_START,
    )
    EXAMPLES = moves.EXAMPLES
    REFUSALS = words.REFUSALS
    FAULTS = words.FAULTS
    EVENTS = words.EVENTS
    HOUSE_PARTS = MATERIALS

    gentle: bool
    spinner: Mapping[str, int]
    track: str

    def start(self) -> RaceState:
        return RaceState(self, pigs=tuple(Pig(pieces=HEAD_STARTS[it]) for it in self.head_starts()))

    def _read(self, words: list[str]) -> Move | None:
        return moves.read(words)
