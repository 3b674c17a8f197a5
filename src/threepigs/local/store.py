"""The `Store` that keeps tables in a browser, through `web/local/database.js`."""

import json
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict
from typing import Any

from threepigs.engine import Json
from threepigs.local.codes import MemoryCodes
from threepigs.tables.errors import Conflict, Damaged, Missing, Raced, StoreFailed
from threepigs.tables.model import views
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table
from threepigs.tables.storage import stored
from threepigs.tables.storage.store import Place, StoredPig


class IndexedDbStore(MemoryCodes):
    """Safe beside other tabs. A place forgets its deleted tables, since no link leads to them."""

    def __init__(self, database: Callable[[str, str], Awaitable[str]]) -> None:
        """`database` takes a function's name and its arguments, and speaks JSON."""
        super().__init__()
        self._database = database

    async def create(
        self,
        start: Table,
        log: Sequence[Entry],
        table: Table,
        after: Table | None = None,
        updated: float | None = None,
    ) -> None:
        new = _change(log, table, updated)
        new["row"]["start"] = stored.beginning(start)
        if after:
            link = _change([Entry("rematch", rematch=start.id)], after)
            await self._write(link, {**new, "follows": after.id})
        else:
            await self._write(new)

    async def append(
        self,
        added: Sequence[Entry],
        table: Table,
        pigs: Sequence[StoredPig] = (),
        updated: float | None = None,
    ) -> None:
        await self._write({**_change(added, table, updated), "pigs": [it._asdict() for it in pigs]})

    async def delete(self, table_id: str) -> None:
        await self._ask("remove", table_id)

    async def place(self, table_id: str) -> Place:
        return Place(**await self._one("place", table_id))

    async def check_writing(self) -> None:
        await self._write()

    async def start(self, table_id: str) -> Table:
        row = await self._one("row", table_id)
        with stored.or_damaged():
            return stored.start(table_id, **row["start"])

    async def host(self, table_id: str) -> str:
        return str((await self._one("row", table_id))["start"]["host"])

    async def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        found = await self._ask("entries", table_id, after, until) if until > after else []
        if len(found) != until - after:
            await self._one("row", table_id)  # Raises if the table has just been deleted.
            raise Damaged("damaged")
        with stored.or_damaged():
            return [stored.entry(*it) for it in found]

    async def seqs(self, table_ids: Sequence[str]) -> dict[str, int]:
        return dict(await self._ask("seqs", table_ids))

    async def summary(self, table_id: str) -> Json:
        return dict((await self._one("row", table_id))["summary"])

    async def summaries(
        self, over: bool | None, classroom: bool | None, limit: int, offset: int
    ) -> list[Json]:
        return [] if classroom else list(await self._ask("summaries", over, limit, offset))

    async def ids(self, after: str, limit: int) -> list[str]:
        return list(await self._ask("ids", after, limit))

    async def with_bots_due(self, since: float) -> list[str]:
        return list(await self._ask("withBotsDue", since))

    async def pigs(self, devices: Sequence[str], limit: int, offset: int) -> list[StoredPig]:
        """There is only this device."""
        return [StoredPig(**it) for it in await self._ask("pigs", limit, offset)]

    async def all_pigs(self, after: str, limit: int) -> list[StoredPig]:
        return [StoredPig(**it) for it in await self._ask("allPigs", after, limit)]

    async def pig(self, pig_id: str) -> StoredPig | None:
        found = await self._ask("pig", pig_id)
        return StoredPig(**found) if found else None

    async def put_pig(self, pig: StoredPig, most: int | None = None) -> None:
        match await self._ask("putPig", pig._asdict(), most):
            case "raced":
                raise Raced
            case "full":
                raise Conflict("too_many_pigs", limit=most)

    async def delete_pig(self, pig_id: str) -> None:
        await self._ask("removePig", pig_id)

    async def _write(self, *changes: Json) -> None:
        if not await self._ask("write", changes):
            raise Raced

    async def _one(self, name: str, table_id: str) -> Any:
        if found := await self._ask(name, table_id):
            return found
        raise Missing("no_table")

    async def _ask(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._database(name, json.dumps(arguments)))
        if "failed" in answer:
            raise StoreFailed(answer["failed"])
        return answer.get("found")


def _change(added: Sequence[Entry], table: Table, updated: float | None = None) -> Json:
    updated = updated or time.time()
    return {
        "row": {
            "id": table.id,
            "seq": table.seq,
            "over": int(table.over),
            "updated": updated,
            "due": updated if table.due_bot else None,
            "summary": views.listed(views.summary(table), dict(table.settings), updated),
        },
        "entries": [
            (it.kind, it.seat, it.move, it.new_seat and asdict(it.new_seat), it.rematch)
            for it in added
        ],
        "position": None if table.over else views.position(table),
    }
