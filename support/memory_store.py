"""A `Store` that lasts as long as its process."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from threepigs.engine import Json
from threepigs.local.codes import MemoryCodes
from threepigs.tables.errors import Conflict, Missing, Raced
from threepigs.tables.model import views
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table
from threepigs.tables.storage.store import Place, StoredPig


@dataclass
class _Stored:
    start: Table
    log: list[Entry]
    latest: Table
    updated: float

    def listed(self) -> Json:
        return views.listed(views.summary(self.latest), dict(self.start.settings), self.updated)


class MemoryStore(MemoryCodes):
    def __init__(self) -> None:
        super().__init__()
        self._tables: dict[str, _Stored] = {}
        self._places: dict[str, list[str]] = {}
        self._pigs: dict[str, StoredPig] = {}

    async def create(
        self,
        start: Table,
        log: Sequence[Entry],
        table: Table,
        after: Table | None = None,
        updated: float | None = None,
    ) -> None:
        if start.id in self._tables:
            raise Raced
        if after:
            await self.append([Entry("rematch", rematch=start.id)], after)
            self._places[start.id] = self._places.setdefault(after.id, [after.id])
            self._places[start.id].append(start.id)
        self._tables[start.id] = _Stored(start, list(log), table, updated or time.time())

    async def append(
        self,
        added: Sequence[Entry],
        table: Table,
        pigs: Sequence[StoredPig] = (),
        updated: float | None = None,
    ) -> None:
        stored = self._tables.get(table.id)
        if stored is None or len(stored.log) + len(added) != table.seq:
            raise Raced
        self._put_pigs(pigs)
        stored.log += added
        stored.latest, stored.updated = table, updated or time.time()

    async def delete(self, table_id: str) -> None:
        self._tables.pop(table_id, None)

    async def place(self, table_id: str) -> Place:
        games = self._places.get(table_id, [table_id])
        latest = next((it for it in reversed(games) if it in self._tables), table_id)
        return Place(list(games), self._one(latest).start.id)

    async def check_writing(self) -> None:
        pass

    async def start(self, table_id: str) -> Table:
        return self._one(table_id).start

    async def host(self, table_id: str) -> str:
        return self._one(table_id).start.host

    async def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        return self._one(table_id).log[after:until]

    async def seqs(self, table_ids: Sequence[str]) -> dict[str, int]:
        return {it: len(self._tables[it].log) for it in table_ids if it in self._tables}

    async def summary(self, table_id: str) -> Json:
        return self._one(table_id).listed()

    async def summaries(
        self, over: bool | None, classroom: bool | None, limit: int, offset: int
    ) -> list[Json]:
        wanted = [
            it
            for it in sorted(self._tables.values(), key=lambda it: it.updated)[::-1]
            if over in (None, it.latest.over)
            and classroom in (None, bool(it.start.settings.get("classroom")))
        ]
        return [it.listed() for it in wanted[offset : offset + limit]]

    async def ids(self, after: str, limit: int) -> list[str]:
        return sorted(it for it in self._tables if it > after)[:limit]

    async def with_bots_due(self, since: float) -> list[str]:
        tables = self._tables.values()
        return [it.start.id for it in tables if it.latest.due_bot and it.updated <= since]

    async def pigs(self, devices: Sequence[str], limit: int, offset: int) -> list[StoredPig]:
        return [it for it in self._pigs.values() if it.device in devices][offset:][:limit]

    async def all_pigs(self, after: str, limit: int) -> list[StoredPig]:
        return [self._pigs[it] for it in sorted(self._pigs) if it > after][:limit]

    async def pig(self, pig_id: str) -> StoredPig | None:
        return self._pigs.get(pig_id)

    async def put_pig(self, pig: StoredPig, most: int | None = None) -> None:
        if most and await self.pigs([pig.device], 1, most - 1):
            raise Conflict("too_many_pigs", limit=most)
        self._put_pigs([pig])

    async def delete_pig(self, pig_id: str) -> None:
        self._pigs.pop(pig_id, None)

    def _put_pigs(self, pigs: Sequence[StoredPig]) -> None:
        for pig in pigs:
            before = self._pigs.get(pig.id)
            if pig.revision != (before.revision if before else 0) + 1:
                raise Raced
        self._pigs |= {it.id: it for it in pigs}

    def _one(self, table_id: str) -> _Stored:
        if table_id not in self._tables:
            raise Missing("no_table")
        return self._tables[table_id]
