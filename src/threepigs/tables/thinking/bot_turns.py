"""Making a bot's move whenever one is due. The thinking is left to a `BotRunner`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace

from threepigs import bots
from threepigs.bots.ladder import LADDER
from threepigs.engine import State
from threepigs.tables.errors import Damaged, Missing, Raced, StoreFailed
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table
from threepigs.tables.storage.commits import Commits

QUICK_LEVELS = ("random", "easy", *LADDER[:1])
"""These choose in less time than it takes to ask another process."""
_REST_SECONDS = 30
"""How long a table is left alone after its bot's move failed."""

_log = logging.getLogger(__name__)


def choice(level: str, seed: int, state: State) -> str:
    return str(bots.bot(level, seed).choose(state))


class BotRunner:
    """This one thinks on the event loop. A server hands in `workers/bot_pool.py` instead."""

    installed: tuple[str, ...] = ()
    """The bots on offer beside the built-in ones."""

    async def choose(self, table: Table, seed: int) -> str | None:
        """The due bot's move, or `None` if it cannot play."""
        return choice(str(table.due_bot), seed, table.state)


class BotTurns:
    """Each due move is a task of its own, so a table gets one move and then goes to the back."""

    def __init__(self, commits: Commits, runner: BotRunner) -> None:
        self._commits = commits
        self._runner = runner
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._damaged: set[str] = set()
        self._is_running = False
        self._unattended = asyncio.Lock()
        """Tables of bots alone would take all the time there is, so they move one at a time."""

    def __len__(self) -> int:
        return len(self._tasks)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """A move that is cut short by the block's end is still due at the next start."""
        self._is_running = True
        try:
            yield
        finally:
            self._is_running = False
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def consider(self, table: Table) -> None:
        key = table.id, table.seq
        if table.due_bot and self._is_running and key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._play(table))
            self._tasks[key].add_done_callback(lambda _: self._tasks.pop(key))

    async def pick_up(self, table_ids: Iterable[str]) -> None:
        """As `consider`, for tables that have yet to be read."""
        for table_id in set(table_ids) - self._damaged - {key[0] for key in self._tasks}:
            try:
                self.consider(await self._commits.cache.latest(table_id))
            except Missing:
                pass
            except Damaged:
                _log.error("No bot can move at table %.6s..., which is damaged.", table_id)
                self._damaged.add(table_id)

    async def _play(self, table: Table) -> None:
        try:
            async with nullcontext() if table.has_people else self._unattended:
                await self._commits.add(table, await self._entry(table))
        except (Raced, Missing):
            # Whoever got there first goes on from there, and a sweep makes sure of it.
            pass
        except StoreFailed as error:
            _log.error("A bot's move could not be stored: %s.", error)
        except Exception:
            _log.exception("A bot could not move at table %.6s...; it will try again.", table.id)
            await asyncio.sleep(_REST_SECONDS)

    async def _entry(self, table: Table) -> Entry:
        """The bot's move. If it cannot play here its seat changes hands, for all to see."""
        seat, levels = table.to_move, bots.levels(table.state.game.name)
        assert seat is not None
        if table.due_bot in (*levels, *self._runner.installed):
            move = await self._runner.choose(table, self._commits.rng.getrandbits(64))
            if move:
                return Entry("move", seat, move)
        level = "normal" if "normal" in levels else bots.DEFAULT_LEVEL
        told = "The bot %r cannot play at table %.6s..., so %r takes its seat."
        _log.warning(told, table.due_bot, table.id, level)
        return Entry("seat", seat, new_seat=replace(table.seats[seat], bot=level))
