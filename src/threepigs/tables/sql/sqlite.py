"""SQLite: one file, and nothing to set up."""

import sqlite3
import time
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Lock

import sqlalchemy as sa

from threepigs.tables.errors import CannotOpen, Raced

_LARGEST_CHECKED = 200_000_000
"""In bytes. The check reads every page, which would hold up the start of a big server."""
_PATIENCE = 15
"""Seconds to wait for another process that is writing."""
_OLDEST = (3, 33)
"""The first with UPDATE FROM."""


class SQLite:
    append = """
        INSERT INTO entries (table_id, seq, kind, seat, move, chair, rematch)
        SELECT json_extract(value, '$.table_id'), json_extract(value, '$.seq'),
            json_extract(value, '$.kind'), json_extract(value, '$.seat'),
            json_extract(value, '$.move'), json_extract(value, '$.chair'),
            json_extract(value, '$.rematch')
        FROM json_each(?)"""
    _advance = """
        UPDATE tables SET seq = json_extract(value, '$.seq'),
            bot_due = json_extract(value, '$.bot_due'), is_over = json_extract(value, '$.is_over'),
            summary = json_extract(value, '$.summary'), updated = json_extract(value, '$.updated')
        FROM json_each(?)
        WHERE tables.id = json_extract(value, '$.id') AND seq = json_extract(value, '$.before')"""
    seqs = """
        SELECT group_concat(id || ':' || seq, ' ') FROM tables
        WHERE id IN (SELECT value FROM json_each(?))"""

    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise CannotOpen(
                f"This Python has SQLite {sqlite3.sqlite_version}; use one with 3.33 or later."
            )
        self._path = path
        self.name = str(path)
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _PATIENCE},
            max_overflow=-1,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", self._be_durable)
        # SQLite has one writer at a time and makes the others sleep and retry. A lock is quicker.
        self.write_lock: AbstractContextManager[object] = Lock()

    @property
    def batch_engine(self) -> sa.Engine:
        return self.engine

    def extend(self, connection: sa.Connection, rows: str, standings: str, count: int) -> None:
        connection.exec_driver_sql(self.append, (rows,))
        if connection.exec_driver_sql(self._advance, (standings,)).rowcount != count:
            raise Raced

    def exists(self) -> bool:
        return self._path.is_file() and self._path.stat().st_size > 0

    def check(self, connection: sa.Connection) -> None:
        if self._path.stat().st_size > _LARGEST_CHECKED:
            return
        try:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
        except sa.exc.OperationalError:
            raise
        except sa.exc.DatabaseError:
            verdict = None
        if verdict != "ok":
            raise self._damaged()

    def begin_upgrade(self, connection: sa.Connection) -> None:
        _use_write_ahead_log(connection)
        # The driver begins no transaction for DDL, and half a migration must not stay.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _be_durable(self, connection: sqlite3.Connection, _: object) -> None:
        try:
            # Without fullfsync, macOS reports a sync while the data is still in the drive's cache.
            for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            raise self._damaged() from None

    def _damaged(self) -> CannotOpen:
        return CannotOpen(
            f"The database {self.name} is damaged; put back a copy, or move it away to start anew."
        )


def _use_write_ahead_log(connection: sa.Connection) -> None:
    """SQLite does not wait for a lock here, which another process that is starting may hold."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            is_busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not is_busy or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
