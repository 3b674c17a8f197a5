"""Keeping a SQLite file whole, and a few days' copies of it, while a server runs."""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from threepigs.tables.sql import sqlite_files
from threepigs.tables.sql.database import FAILURES, Database, reason
from threepigs.tables.sql.sqlite import SQLite

_IDLE_SECONDS = 1
_COPY_SECONDS = 600
"""How often the day's copy is brought up to date."""
_DAYS_KEPT = 5
_LAST_CHANGE = (
    "SELECT max(updated) FROM (SELECT updated FROM tables UNION SELECT updated FROM pigs)"
)

_log = logging.getLogger(__name__)


@asynccontextmanager
async def running(database: Database, file: SQLite) -> AsyncIterator[None]:
    # From here on, a log is known not to fit a backup.
    with suppress(sqlite3.Error, *FAILURES):
        with database.writing():
            pass
        file.checkpoint()
    done = Event()
    thread = Thread(target=_keep_up, args=(file, done), daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        await asyncio.to_thread(thread.join)


def _keep_up(file: SQLite, done: Event) -> None:
    log, last_seen, next_copy = sqlite_files.log_of(file.path), None, 0.0
    while not done.wait(_IDLE_SECONDS):
        # Whatever stops a checkpoint stops moves too, and is told of then.
        with suppress(OSError, sqlite3.Error):
            seen = log.stat().st_size, log.stat().st_mtime_ns
            if seen[0] and seen == last_seen:
                file.checkpoint()
            last_seen = seen
        if time.monotonic() >= next_copy:
            try:
                next_copy = time.monotonic() + _COPY_SECONDS * copy_for_today(file.path)
            except (OSError, sqlite3.Error) as error:
                next_copy = time.monotonic() + _COPY_SECONDS
                _log.error("Today's copy of the games could not be made: %s.", reason(error))


def copy_for_today(path: Path) -> bool:
    """Says whether there was any game to copy. Days with no play push no older copy out."""
    if sqlite_files.size(path) > sqlite_files.LARGEST:
        return True
    older = sqlite_files.copies_of(path)
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)) as connection:
        (played,) = connection.execute(_LAST_CHANGE).fetchone()
        if played is None or (older and played < older[0].stat().st_mtime):
            return played is not None
        today, began = sqlite_files.copy_of(path, time.strftime("%Y-%m-%d")), time.time()
        today.parent.mkdir(mode=0o700, exist_ok=True)
        with TemporaryDirectory(dir=today.parent) as folder:
            draft = Path(folder, today.name)
            connection.execute("VACUUM INTO ?", (str(draft),))
            sqlite_files.mark_as_copy(draft)
            os.utime(draft, (began, began))
            draft.replace(today)
    for old in sqlite_files.copies_of(path)[_DAYS_KEPT:]:
        old.unlink()
    return True
