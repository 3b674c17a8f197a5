"""Bots and the coach think in other workers, so that no move waits for them."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from threepigs import bots
from threepigs.engine import Json, State
from threepigs.games import GAMES
from threepigs.tables.errors import CoachFailed
from threepigs.tables.model.table import Table
from threepigs.tables.thinking import advice
from threepigs.tables.thinking.bot_turns import QUICK_LEVELS, BotRunner, choice
from threepigs.tables.thinking.coaching import Coach, Progress


class Thinkers(BotRunner, Coach):
    """The service's end. A review has a lane of its own, so at most two workers think."""

    def __init__(self, think: Callable[[str], Awaitable[str | None]]) -> None:
        """`think` has some worker call `answer`, and gives nothing if that worker dies."""
        self._think = think
        self._quick, self._slow = asyncio.Lock(), asyncio.Lock()
        self.progress: Progress = float
        """Hears how the review is getting on."""

    async def choose(self, table: Table, seed: int) -> str | None:
        if table.due_bot not in QUICK_LEVELS:
            # A game that waits a moment is better than one that stops.
            with suppress(CoachFailed):
                async with self._quick:
                    return str(await self._run(choice, table.due_bot, seed, table.state))
        return await super().choose(table, seed)

    async def _soon(self, work: Callable[[State], Json], state: State) -> Json:
        async with self._quick:
            return dict(await self._run(work, state))

    async def review(self, played: advice.Played, progress: Progress) -> Json:
        async with self._slow:
            self.progress = progress
            return dict(await self._run(advice.review, played))

    async def _run(self, work: Callable[..., object], *arguments: object) -> Any:
        if found := await self._think(pickle.dumps((work, arguments)).hex()):
            return pickle.loads(bytes.fromhex(found))
        raise CoachFailed("coach_failed")


def warm_up() -> None:
    for game in GAMES:
        if engine := bots.engine(game):
            engine.load()


def answer(question: str, progress: Progress) -> str:
    """The thinker's end."""
    work, arguments = pickle.loads(bytes.fromhex(question))
    return pickle.dumps(work(*arguments, *[progress] * (work is advice.review))).hex()
