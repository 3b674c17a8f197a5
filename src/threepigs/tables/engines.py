"""Whether a game's compiled engine, on which its coach and its expert depend, can be used."""

from typing import Literal, TypeAlias

from threepigs import bots

Readiness: TypeAlias = Literal["ready", "getting_ready", "unavailable"]


class Engines:
    def readiness(self, game: str) -> Readiness:
        return "unavailable" if bots.lacks_engine(game) else "ready"
