"""The `Store` that keeps tables in a database."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa
from orjson import dumps

from threepigs.engine import Json
from threepigs.tables.auth import new_secret
from threepigs.tables.errors import Damaged, Missing, Raced, StoreFailed
from threepigs.tables.model import views
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table
from threepigs.tables.sql import places
from threepigs.tables.sql.codes import SqlCodes
from threepigs.tables.sql.database import Database, on_a_thread
from threepigs.tables.sql.group_commit import GroupCommit
from threepigs.tables.sql.pigs import SqlPigs, put_in
from threepigs.tables.sql.schema import entries, tables
from threepigs.tables.storage import stored
from threepigs.tables.storage.store import Code, Place, StoredPig

_FAILING_SECONDS = 10

# Building a statement costs more than running it.
_IS_THE_TABLE = tables.c.id == sa.bindparam("table")
_START = sa.select(tables).where(_IS_THE_TABLE)
_HOST = sa.select(tables.c.host).where(_IS_THE_TABLE)
_ENTRIES = (
    sa.select(entries.c.kind, entries.c.seat, entries.c.move, entries.c.chair, entries.c.rematch)
    .where(
        entries.c.table_id == sa.bindparam("table"),
        entries.c.seq > sa.bindparam("after"),
        entries.c.seq <= sa.bindparam("until"),
    )
    .order_by(entries.c.seq)
)
_SUMMARIES = sa.select(tables.c.summary, tables.c.settings, tables.c.updated)
_IN_A_CLASSROOM = sa.func.coalesce(tables.c.settings["classroom"].as_integer(), 0) > 0


class SqlStore(SqlCodes, SqlPigs):
    def __init__(self, database: Database) -> None:
        self.database = database
        self.group_commit = GroupCommit(database)

    @on_a_thread
    def create(
        self,
        start: Table,
        log: Sequence[Entry],
        table: Table,
        after: Table | None = None,
        updated: float | None = None,
    ) -> None:
        row = {"id": start.id, **stored.beginning(start), **standing_of(table, updated)}
        rows = dumps(_rows(log, table)).decode()
        with self.database.writing() as connection:
            if after:
                current = tables.update().filter_by(id=after.id, seq=after.seq - 1)
                if not connection.execute(current.values(standing_of(after))).rowcount:
                    raise Raced
                link = _rows([Entry("rematch", rematch=start.id)], after)
                connection.execute(entries.insert(), link)
                places.add(connection, after.id, start.id)
            try:
                connection.execute(tables.insert(), row)
            except sa.exc.IntegrityError:
                raise Raced from None
            connection.exec_driver_sql(self.database.backend.append, (rows,))

    async def append(
        self,
        added: Sequence[Entry],
        table: Table,
        pigs: Sequence[StoredPig] = (),
        updated: float | None = None,
    ) -> None:
        before = table.seq - len(added)
        standing = {**standing_of(table, updated), "id": table.id, "before": before}
        if pigs:
            await self._append_with_pigs(_rows(added, table), standing, pigs)
        else:
            await self.group_commit.add(_rows(added, table), standing)

    @on_a_thread
    def _append_with_pigs(
        self, rows: list[Json], standing: Json, pigs: Sequence[StoredPig]
    ) -> None:
        texts = dumps(rows).decode(), dumps([standing]).decode()
        with self.database.writing() as connection:
            try:
                self.database.backend.extend(connection, *texts, 1)
            except sa.exc.IntegrityError:
                raise Raced from None
            for pig in pigs:
                put_in(connection, pig)

    @on_a_thread
    def delete(self, table_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(tables.delete().where(tables.c.id == table_id))
            places.forget_empty(connection, places.first_of(connection, table_id))

    @on_a_thread
    def place(self, table_id: str) -> Place:
        if not _could_be_id(table_id):
            raise Missing("no_table")
        with self.database.snapshot() as connection:
            return places.find(connection, table_id)

    async def check_writing(self) -> None:
        # A trial is small, and may fit on a disk where a move has just failed to.
        if time.monotonic() < self.database.failed_at + _FAILING_SECONDS:
            raise StoreFailed("a write has just failed")
        await self.add_code(Code(new_secret(), None, None, expires=0))

    @on_a_thread
    def start(self, table_id: str) -> Table:
        return start_in(self._one(_START, table_id))

    @on_a_thread
    def host(self, table_id: str) -> str:
        return str(self._one(_HOST, table_id).host)

    @on_a_thread
    def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        with self.database.reading() as connection:
            rows = connection.execute(_ENTRIES, {"table": table_id, "after": after, "until": until})
            log = entries_in(rows)
        if len(log) != until - after:
            self._one(_HOST, table_id)  # Raises if the table has just been deleted.
            raise Damaged("damaged")
        return log

    @on_a_thread
    def seqs(self, table_ids: Sequence[str]) -> dict[str, int]:
        ids = dumps(list(filter(_could_be_id, table_ids))).decode()
        with self.database.reading() as connection:
            text = connection.exec_driver_sql(self.database.backend.seqs, (ids,)).scalar()
        pairs = (pair.split(":") for pair in (text or "").split())
        return {table_id: int(seq) for table_id, seq in pairs}

    @on_a_thread
    def summary(self, table_id: str) -> Json:
        with stored.or_damaged():
            return views.listed(*self._one(_SUMMARIES.where(_IS_THE_TABLE), table_id))

    @on_a_thread
    def summaries(
        self, over: bool | None, classroom: bool | None, limit: int, offset: int
    ) -> list[Json]:
        query = _SUMMARIES.where(sa.text(self.database.backend.is_readable))
        if over is not None:
            query = query.where(tables.c.is_over == over)
        if classroom is not None:
            query = query.where(_IN_A_CLASSROOM if classroom else ~_IN_A_CLASSROOM)
        query = query.order_by(tables.c.updated.desc()).limit(limit).offset(offset)
        with self.database.reading() as connection:
            return [views.listed(*row) for row in connection.execute(query)]

    @on_a_thread
    def ids(self, after: str, limit: int) -> list[str]:
        later = sa.select(tables.c.id).where(tables.c.id > after).order_by(tables.c.id)
        with self.database.reading() as connection:
            return list(connection.scalars(later.limit(limit)))

    @on_a_thread
    def with_bots_due(self, since: float) -> list[str]:
        due = sa.select(tables.c.id).filter_by(bot_due=True).where(tables.c.updated <= since)
        with self.database.reading() as connection:
            return list(connection.scalars(due))

    def _one(self, query: sa.Executable, table_id: str) -> Any:
        if _could_be_id(table_id):
            with self.database.reading() as connection:
                if row := connection.execute(query, {"table": table_id}).first():
                    return row
        raise Missing("no_table")


def start_in(row: Any) -> Table:
    with stored.or_damaged():
        return stored.start(row.id, row.game, row.options, row.settings, row.chairs, row.host)


def entries_in(rows: Iterable[Any]) -> list[Entry]:
    with stored.or_damaged():
        return [stored.entry(it.kind, it.seat, it.move, it.chair, it.rematch) for it in rows]


def _could_be_id(text: str) -> bool:
    """PostgreSQL would take some texts, such as a NUL, for an error of ours."""
    return text.isascii() and text.isalnum()


def standing_of(table: Table, updated: float | None = None) -> Json:
    return {
        "seq": table.seq,
        "bot_due": table.due_bot is not None,
        "is_over": table.over,
        "summary": views.summary(table),
        "updated": updated or time.time(),
    }


def _rows(added: Sequence[Entry], table: Table) -> list[Json]:
    return [
        {
            "table_id": table.id,
            "seq": seq,
            "kind": entry.kind,
            "seat": entry.seat,
            "move": entry.move,
            "chair": entry.new_seat and asdict(entry.new_seat),
            "rematch": entry.rematch,
        }
        for seq, entry in enumerate(added, start=table.seq - len(added) + 1)
    ]
