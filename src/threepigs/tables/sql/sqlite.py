"""SQLite: one file, and nothing to set up."""

import json
import sqlite3
import time
from contextlib import AbstractContextManager, closing
from pathlib import Path
from threading import Lock
from typing import cast

import sqlalchemy as sa

from threepigs.tables.errors import CannotOpen, Raced
from threepigs.tables.sql import sqlite_files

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
    is_readable = "json_valid(summary) AND json_valid(settings)"

    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise CannotOpen(
                f"This Python has SQLite {sqlite3.sqlite_version}; use one with 3.33 or later."
            )
        self.path = path
        self.name = str(path)
        self.engine = engine_for(path)
        sa.event.listen(self.engine, "connect", _be_durable)
        self._checkpointed = 0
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
        return self.path.is_file() and self.path.stat().st_size > 0

    def check(self) -> None:
        try:
            sqlite_files.check(self.path)
        except (OSError, sqlite3.OperationalError) as error:
            raise CannotOpen(f"The database {self.name} cannot be used: {error}.") from None

    def count_write(self, connection: sa.Connection) -> None:
        """Keeps the two numbers by which `sqlite_files` tells whether a log is this file's."""
        driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        if not driver.in_transaction:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        writes = sqlite_files.writes(driver)
        connection.exec_driver_sql(f"PRAGMA user_version = {min(writes + 1, 2**31 - 1)}")
        if self._checkpointed:
            driver.execute(f"PRAGMA application_id = {min(self._checkpointed, writes)}")
            self._checkpointed = 0

    def checkpoint(self) -> None:
        """Move all of the log into the main file, unless that would keep anyone waiting."""
        with closing(sqlite3.connect(self.path, timeout=0)) as connection:
            _be_durable(connection, None)
            writes = sqlite_files.writes(connection)
            is_busy, logged, moved = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if not is_busy and logged == moved:
                with self.write_lock:
                    self._checkpointed = writes
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def take_turns(self, connection: sa.Connection, name: str) -> None:
        """There is only ever one writer."""

    def begin_upgrade(self, connection: sa.Connection) -> None:
        _use_write_ahead_log(connection)
        # The driver begins no transaction for DDL, and half a migration must not stay.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")


def engine_for(path: Path) -> sa.Engine:
    return sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _PATIENCE},
        max_overflow=-1,
        hide_parameters=True,
        json_deserializer=_json_or_none,
    )


def _json_or_none(text: str) -> object:
    """One damaged value must not spoil a query that passes over it."""
    try:
        return json.loads(text)
    except ValueError:
        return None


def _be_durable(connection: sqlite3.Connection, _: object) -> None:
    # Without fullfsync, macOS reports a sync while the data is still in the drive's cache.
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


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
