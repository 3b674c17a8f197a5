"""Reading what is left in a SQLite file, without ever changing it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from threepigs.tables.sql import sqlite_files
from threepigs.tables.sql.backup import Copied, copy
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.sqlite import engine_for
from threepigs.tables.sql.sqlite_files import log_of, size


@contextmanager
def reading(path: Path) -> Iterator[sa.Connection]:
    """A scratch copy of the file with its log, which may hold the newest games or all of them."""
    with TemporaryDirectory() as folder:
        scratch = Path(shutil.copyfile(path, Path(folder, "tables.sqlite")))
        if is_empty := not size(scratch):
            # SQLite would delete the log of an empty file unread.
            with closing(sqlite3.connect(scratch)) as blank:
                blank.execute("PRAGMA journal_mode = WAL")
        if size(log_of(path)):
            shutil.copyfile(log_of(path), log_of(scratch))
        if not is_empty and sqlite_files.has_foreign_log(scratch):
            log_of(scratch).unlink()
        engine = engine_for(scratch)
        try:
            with engine.connect() as connection:
                # This lets it read a file that has been cut short.
                connection.exec_driver_sql("PRAGMA writable_schema = ON")
                yield connection
        finally:
            engine.dispose()


def write_copy(sources: list[sa.Connection], folder: Path) -> tuple[Copied, Path]:
    """A new file in an empty folder, with no log."""
    with closing(Database(folder)) as target:
        copied = copy(sources, target)
    sqlite_files.mark_as_copy(Path(target.name))
    return copied, Path(target.name)


def repair(path: Path) -> tuple[Copied, Path]:
    """Rebuild a database from what it and its newest copy hold. Gives where the old one went."""
    with TemporaryDirectory(dir=path.parent) as folder:
        with ExitStack() as stack:
            files = [path, *sqlite_files.copies_of(path)[:1]]
            copied, mended = write_copy(
                [stack.enter_context(reading(it)) for it in files], Path(folder)
            )
        aside = sqlite_files.set_aside(path, log_of(path))
        mended.rename(path)
    return copied, aside
