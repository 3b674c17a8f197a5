"""SQLite: one file, and nothing to set up."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import cast

import sqlalchemy as sa

from threepigs.tables.errors import CannotOpen, Raced
from threepigs.tables.sql import sqlite_files
from threepigs.tables.sql.copies import Copies
from threepigs.tables.sql.sqlite_files import PATIENCE, log_of, size

_WRITES_TO_A_CHECKPOINT = 200
_OLDEST = (3, 33)
"""The first with UPDATE FROM."""


class NeedsRepair(CannotOpen):
    def __init__(self, path: Path, trouble: str) -> None:
        super().__init__(
            f'The database {path} {trouble}. "threepigs repair" rebuilds it from what is left and'
            ' from its copies; "threepigs reset" sets them all aside, to start with no games.'
        )
        self.path = path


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
        self.copies = Copies(path)
        self.engine = engine_for(self._connect)
        # SQLite has one writer at a time and makes the others sleep and retry. A lock is quicker.
        self._lock = Lock()
        self._deleted: list[str] = []
        self._checkpointed = 0
        self._is_all_in_the_file = False

    @property
    def batch_engine(self) -> sa.Engine:
        return self.engine

    def extend(self, connection: sa.Connection, rows: str, standings: str, count: int) -> None:
        connection.exec_driver_sql(self.append, (rows,))
        if connection.exec_driver_sql(self._advance, (standings,)).rowcount != count:
            raise Raced

    def exists(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0

    def check(self, create: bool) -> None:
        try:
            if trouble := self._trouble():
                raise NeedsRepair(self.path, trouble)
            if create and not self.path.exists():
                sqlite_files.connect(self.path, "mode=rwc").close()
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(f"The database {self.name} cannot be used: {error}.") from None

    def _trouble(self) -> str | None:
        # These come before the file, since another server may be writing.
        least = self.copies.least_writes()
        has_existed = least or size(log_of(self.path)) or self.copies.listed()
        if not size(self.path):
            return "is missing or empty" if has_existed else None
        if sqlite_files.has_foreign_log(self.path):
            return "has been replaced, and the log beside it belongs to another"
        if (writes := sqlite_files.writes_if_whole(self.path)) is None:
            return "is damaged"
        return "has lost its newest changes" if writes < least else None

    @contextmanager
    def writing(self, engine: sa.Engine) -> Iterator[sa.Connection]:
        """Keeps the numbers by which `sqlite_files` and `Copies` tell that nothing is missing."""
        with self._lock:
            self._deleted.clear()
            with engine.begin() as connection:
                yield connection
                driver = cast(sqlite3.Connection, connection.connection.driver_connection)
                if not driver.in_transaction:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                writes = min(sqlite_files.writes(driver) + 1, 2**31 - 1)
                connection.exec_driver_sql(f"PRAGMA user_version = {writes}")
                if self._checkpointed:
                    connection.exec_driver_sql(f"PRAGMA application_id = {self._checkpointed}")
            self._checkpointed, self._is_all_in_the_file = 0, False
            # The write stands. Whatever stops a note stops the copies too, and is told of then.
            with suppress(OSError):
                self.copies.note(writes, self._deleted)
        if writes % _WRITES_TO_A_CHECKPOINT == 0:
            self.checkpoint()

    @contextmanager
    def driver(self) -> Iterator[sqlite3.Connection]:
        with self.engine.connect() as connection:
            yield cast(sqlite3.Connection, connection.connection.driver_connection)

    def checkpoint(self) -> None:
        """Move the log into the main file, as far as readers allow.

        Before 3.51.3, SQLite can lose a commit that begins the log anew just as a checkpoint starts
        (sqlite.org/wal.html#walresetbug). So automatic checkpoints are off, and during this one a
        second connection holds the write lock, against every process.
        """
        if self._is_all_in_the_file:
            return
        # Whatever stops a checkpoint stops moves too, and is told of then.
        with (
            suppress(sqlite3.Error, sa.exc.DBAPIError),
            self._lock,
            self.driver() as holder,
            self.driver() as mover,
        ):
            holder.execute("BEGIN IMMEDIATE")
            is_busy, logged, moved = mover.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if not is_busy and logged == moved:
                self._checkpointed, self._is_all_in_the_file = sqlite_files.writes(holder), True

    def take_turns(self, connection: sa.Connection, name: str) -> None:
        """There is only ever one writer."""

    def begin_upgrade(self, connection: sa.Connection) -> None:
        _use_write_ahead_log(connection)
        # The driver begins no transaction for DDL, and half a migration must not stay.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite_files.connect(self.path)
        # Without fullfsync, macOS reports a sync while the data is still in the drive's cache.
        connection.executescript("""
            PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
            PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = 16000000""")
        # By a trigger, so that no way of deleting is missed.
        connection.create_function("note_deleted", 1, self._deleted.append)
        kept = "SELECT name FROM sqlite_master WHERE name IN ('tables', 'pigs')"
        for (table,) in connection.execute(kept).fetchall():
            connection.execute(f"""
                CREATE TEMP TRIGGER deleted_{table} AFTER DELETE ON main.{table}
                BEGIN SELECT note_deleted(old.id); END""")
        return connection


def engine_for(connect: Callable[[], sqlite3.Connection]) -> sa.Engine:
    return sa.create_engine(
        "sqlite://",
        creator=connect,
        poolclass=sa.QueuePool,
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


def _use_write_ahead_log(connection: sa.Connection) -> None:
    """SQLite does not wait for a lock here, which another process that is starting may hold."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            is_busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not is_busy or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
