"""The tables in use, kept in memory so that a move does not replay its game."""

import asyncio
import time
from collections import OrderedDict
from weakref import WeakValueDictionary

from threepigs.tables.errors import Missing
from threepigs.tables.model.table import Table
from threepigs.tables.storage.history import History
from threepigs.tables.storage.store import Store

IDLE_SECONDS = 600
_MOST_KEPT = 10_000


class Cache:
    def __init__(self, store: Store, history: History) -> None:
        self._store = store
        self._history = history
        self._tables: OrderedDict[str, tuple[Table, float]] = OrderedDict()
        """Each with the time of its last use, in that order."""
        self._replaying: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._tables)

    def kept(self, table_id: str) -> Table | None:
        """The table as this process last saw it, which may be out of date."""
        found = self._tables.get(table_id)
        return found[0] if found else None

    async def latest(self, table_id: str) -> Table:
        """The table now. The store is always asked, since another process may have written."""
        kept = self.kept(table_id)
        seq = (await self._store.seqs([table_id])).get(table_id)
        # A database that was put back from a copy can be behind what is kept.
        if seq is None or (kept and kept.seq > seq):
            self.forget(table_id)
        if seq is None:
            raise Missing("no_table")
        # Of many who ask at once, as after a restart, only the first replays the log.
        async with self._replaying.setdefault(table_id, asyncio.Lock()):
            table = self.kept(table_id) or await self._store.start(table_id)
            table = await self._history.caught_up(table, max(seq, table.seq))
            self.keep(table)
        return table

    def keep(self, table: Table) -> None:
        kept = self.kept(table.id)
        newest = kept if kept and kept.seq >= table.seq else table
        self._tables[table.id] = (newest, time.monotonic())
        self._tables.move_to_end(table.id)
        if len(self._tables) > _MOST_KEPT:
            self._tables.popitem(last=False)

    def forget(self, table_id: str) -> None:
        self._tables.pop(table_id, None)

    def forget_idle(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        while self._tables and next(iter(self._tables.values()))[1] < long_ago:
            self._tables.popitem(last=False)
