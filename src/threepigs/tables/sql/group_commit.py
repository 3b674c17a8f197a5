"""Adding to logs. Whatever arrives while the disk syncs shares the next transaction."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from orjson import dumps

from threepigs.engine import Json
from threepigs.tables.errors import Raced
from threepigs.tables.sql.database import Database, on_a_thread

_CROWD = 4
_CROWD_SECONDS = 0.03
"""The server is crowded if that many different tables were added to in this time."""
_GATHER_SECONDS = 0.025
"""How long it then is from one commit's start to the next: each costs as much CPU as two moves."""


class _Addition(NamedTuple):
    rows: Sequence[Json]
    standing: Json
    stored: asyncio.Future[None]


class GroupCommit:
    """A batch is one or two statements, however large, with its rows as one JSON parameter.

    A driver gives up the interpreter lock for each row that it is handed, and on a busy server
    would wait longer to get it back than the disk takes to sync.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Addition] = []
        self._arrivals: deque[tuple[float, str]] = deque(maxlen=_CROWD)
        self._writer: asyncio.Task[None] | None = None
        self.entries_stored = 0
        self.commits = 0

    async def add(self, rows: Sequence[Json], standing: Json) -> None:
        """Returns once the rows and the table's new columns are on disk. Raises `Raced`."""
        addition = _Addition(rows, standing, asyncio.Future())
        self._waiting.append(addition)
        self._arrivals.append((time.monotonic(), standing["id"]))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._keep_writing())
        await addition.stored

    async def _keep_writing(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            started = time.monotonic()
            lately = started - _CROWD_SECONDS
            busy_tables = {table_id for when, table_id in self._arrivals if when > lately}
            # Processes that lock tables in the same order cannot deadlock.
            await self._write(sorted(batch, key=lambda addition: addition.standing["id"]))
            if len(busy_tables) == _CROWD:
                await asyncio.sleep(started + _GATHER_SECONDS - time.monotonic())

    async def _write(self, batch: Sequence[_Addition]) -> None:
        failure = None
        try:
            await self._commit(batch)
        except Exception as error:
            failure = error
        if isinstance(failure, Raced) and len(batch) > 1:
            await self._write(batch[: len(batch) // 2])
            return await self._write(batch[len(batch) // 2 :])
        for stored in (it.stored for it in batch if not it.stored.cancelled()):
            stored.set_exception(failure) if failure else stored.set_result(None)

    @on_a_thread
    def _commit(self, batch: Sequence[_Addition]) -> None:
        sql = self._database.backend
        rows = [row for addition in batch for row in addition.rows]
        standings = dumps([addition.standing for addition in batch]).decode()
        for is_last_try in (False, True):
            try:
                with self._database.writing(sql.batch_engine) as connection:
                    sql.extend(connection, dumps(rows).decode(), standings, len(batch))
                break
            except sa.exc.IntegrityError:
                raise Raced from None
            except sa.exc.DBAPIError as error:
                # The connection may have died while idle. If it did commit, the key will say so.
                if is_last_try or not error.connection_invalidated:
                    raise
        self.entries_stored += len(rows)
        self.commits += 1
