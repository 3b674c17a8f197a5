"""The processes in which bots think, in lanes, so that no table waits behind a slower kind."""

import asyncio
import logging
import os

from threepigs.bots.compiled import Unavailable
from threepigs.tables.model.table import Table
from threepigs.tables.thinking.bot_turns import QUICK_LEVELS, BotRunner, choice
from threepigs.tables.workers.installed_bots import InstalledBots
from threepigs.tables.workers.process import Worker

_WORKERS_FOR_A_LEVEL = min(4, os.cpu_count() or 1)

_log = logging.getLogger(__name__)


class BotPool(BotRunner):
    """Each level has a lane, as does each installed bot. Tables of bots alone share one."""

    def __init__(self, installed: InstalledBots) -> None:
        self.installed = installed.names
        self.thinking = 0
        self._installed = installed
        self._workers: list[Worker] = []
        self._lanes: dict[str | None, asyncio.LifoQueue[Worker]] = {}

    async def choose(self, table: Table, seed: int) -> str | None:
        level = str(table.due_bot)
        if level in QUICK_LEVELS:
            return await super().choose(table, seed)
        idle = self._lane(level if table.has_people else None)
        worker = await idle.get()
        self.thinking += 1
        try:
            if level in self.installed:
                return await self._installed.choose(table, seed, worker)
            return await worker.run(choice, level, seed, table.state)
        except Unavailable as error:
            _log.error("%s", error)
            return None
        finally:
            self.thinking -= 1
            idle.put_nowait(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _lane(self, level: str | None) -> asyncio.LifoQueue[Worker]:
        """Its idle workers. The last used goes first, so that a quiet server starts only one."""
        if level not in self._lanes:
            self._lanes[level] = asyncio.LifoQueue()
            for _ in range(1 if level in (None, *self.installed) else _WORKERS_FOR_A_LEVEL):
                self._workers.append(Worker())
                self._lanes[level].put_nowait(self._workers[-1])
        return self._lanes[level]
