"""Whether a game's compiled engine, on which its coach and its expert depend, can be used yet."""

import time
from typing import Literal, TypeAlias

from threepigs import bots
from threepigs.games import GAMES

Readiness: TypeAlias = Literal["ready", "getting_ready", "unavailable"]

_PATIENCE_SECONDS = 600
"""After this the compiler has surely failed, and whoever needs it is let through to hear why."""


class Engines:
    """For any thread. Nothing here waits for the compiler, or imports it."""

    def __init__(self) -> None:
        self._ready: set[str] = set()
        self._started: dict[str, float] = {}

    def prepare(self) -> None:
        for game in GAMES:
            self.readiness(game)

    def readiness(self, game: str) -> Readiness:
        """Asking starts the compiler, if it is needed."""
        if game in self._ready:
            return "ready"
        if bots.lacks_engine(game):
            return "unavailable"
        engine = bots.engine(game)
        if engine and not engine.is_compiled():
            if game not in self._started:
                self._started[game] = time.monotonic()
                engine.compile_in_background()
            if time.monotonic() - self._started[game] < _PATIENCE_SECONDS:
                return "getting_ready"
        self._ready.add(game)
        return "ready"
