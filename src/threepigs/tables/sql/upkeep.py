"""Keeping a SQLite file up to date with its log, and making its copies, while a server runs."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from threading import Event, Thread

from threepigs.tables.errors import CannotOpen
from threepigs.tables.sql import sqlite_files
from threepigs.tables.sql.database import FAILURES, Database, reason
from threepigs.tables.sql.sqlite import SQLite

_CHECKPOINT_SECONDS = 1
_COPY_SECONDS = 60
_REST = 100
"""A large file is copied less often: the wait is this many times as long as the last copy took."""
_STOP_SECONDS = 10
"""How long a server that is stopping waits for a last copy."""

_log = logging.getLogger(__name__)


@asynccontextmanager
async def running(database: Database, file: SQLite) -> AsyncIterator[None]:
    with ExitStack() as stack:
        # Whatever stops these stops the copies too, and is told of then.
        with suppress(OSError, sqlite3.Error):
            stack.enter_context(file.copies.locked(alone=False))
        # From here on, a log is known not to fit a backup.
        with suppress(sqlite3.Error, *FAILURES), database.writing():
            pass
        file.checkpoint()
        done = Event()
        thread = Thread(target=_keep_up, args=(file, done), daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            await asyncio.to_thread(thread.join, _STOP_SECONDS)


def _keep_up(file: SQLite, done: Event) -> None:
    next_copy = took = 0.0
    while not done.wait(_CHECKPOINT_SECONDS):
        file.checkpoint()
        if (began := time.monotonic()) >= next_copy and copy_if_changed(file):
            took = time.monotonic() - began
            next_copy = began + max(_COPY_SECONDS, _REST * took)
    if took < _STOP_SECONDS:
        copy_if_changed(file)


def copy_if_changed(file: SQLite) -> bool:
    """Says whether one was needed. A failure is logged."""
    try:
        with file.driver() as connection:
            if sqlite_files.writes(connection) in (it.writes for it in file.copies.listed()):
                return False
            file.copies.add(connection)
        file.copies.thin()
    except (CannotOpen, OSError, sqlite3.Error, *FAILURES) as error:
        _log.error("No copy of the games could be made: %s.", reason(error))
    return True
