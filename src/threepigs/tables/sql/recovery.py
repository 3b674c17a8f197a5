"""Putting a new SQLite file in place of one that cannot be used. Nothing is ever deleted."""

import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import sqlalchemy as sa

from threepigs.tables.sql import sqlite_files
from threepigs.tables.sql.backup import Copied, copy
from threepigs.tables.sql.copies import Copies
from threepigs.tables.sql.database import Database, check_ours
from threepigs.tables.sql.sources import Source
from threepigs.tables.sql.sqlite import engine_for
from threepigs.tables.sql.sqlite_files import log_of, size


@contextmanager
def sources_of(path: Path) -> Iterator[list[Source]]:
    """What is left of a file, and then its copies. None of them is changed."""
    copies = Copies(path)
    least, noted, deleted = copies.least_writes(), copies.noted_writes(), copies.deleted()

    def source(connection: sa.Connection, file: Path, writes: int, is_current: bool) -> Source:
        written = time.localtime(file.stat().st_mtime if file.exists() else None)
        when = time.strftime("on %Y-%m-%d at %H:%M", written)
        since = {name for name, write in deleted.items() if write > writes}
        found = Source(connection, is_current, when, since)
        if found.version():
            with found.unless_damaged():
                check_ours(connection, str(file))
        return found

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()), path.name)
        is_all = _copy_with_log(path, scratch)
        connection, writes = stack.enter_context(_reading(scratch, "mode=rw")), 0
        with Source(connection).unless_damaged():
            writes = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        sources = [source(connection, path, writes, is_all and writes >= least)]
        for it in copies.listed():
            connection = stack.enter_context(_reading(it.path, "immutable=1"))
            is_current = noted > 0 and it.writes >= max(least, writes)
            sources.append(source(connection, it.path, it.writes, is_current))
        yield sources


def _copy_with_log(path: Path, scratch: Path) -> bool:
    """The log may hold the newest games or all of them. Says whether it was the file's own."""
    if size(path):
        shutil.copyfile(path, scratch)
    else:
        # SQLite would delete the log of an empty file unread.
        with closing(sqlite3.connect(scratch)) as blank:
            blank.execute("PRAGMA journal_mode = WAL")
    if size(log_of(path)):
        shutil.copyfile(log_of(path), log_of(scratch))
    if size(path) and sqlite_files.has_foreign_log(scratch):
        log_of(scratch).unlink()
        return False
    return True


@contextmanager
def _reading(path: Path, how: str) -> Iterator[sa.Connection]:
    engine = engine_for(lambda: sqlite_files.connect_to_remains(path, how))
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def write_copy(sources: Sequence[Source], folder: Path) -> tuple[Copied, Path]:
    """A new file in an empty folder, with no log."""
    with closing(Database(folder)) as target:
        copied = copy(sources, target)
    sqlite_files.set_writes(Path(target.name), 0)
    return copied, Path(target.name)


def repair(path: Path, *, opens: bool) -> tuple[Copied, Path | None]:
    """Rebuild a file from itself and its copies. Gives where the old one went, if anywhere."""
    copies = Copies(path)
    with copies.locked(alone=True), copies.drafts() as folder:
        with sources_of(path) as sources:
            copied, draft = write_copy(sources, folder)
        if opens and not (copied.losses or copied.used_a_copy):
            return copied, None
        writes = copies.least_writes() + 1
        sqlite_files.set_writes(draft, writes)
        # If this is cut short from here on, the next repair finds everything in that copy.
        with closing(sqlite_files.connect(draft)) as connection:
            copies.add(connection)
        copies.note(writes)
        aside = set_aside(path)
        draft.rename(path)
    return copied, aside


def reset(path: Path) -> Path | None:
    """Set aside a file and its copies. Gives where they went, if there were any."""
    copies = Copies(path)
    if not any(it.exists() for it in (path, log_of(path), copies.folder)):
        return None
    with copies.locked(alone=True):
        return set_aside(path, *copies.files())


def set_aside(path: Path, *others: Path) -> Path | None:
    """Move a file, its log and those others into a new folder, where they lie as they did."""
    found = [it for it in (path, log_of(path), *others) if it.exists()]
    if not found:
        return None
    folder = Path(mkdtemp(prefix=time.strftime("set-aside-%Y-%m-%d-"), dir=path.parent))
    for it in found:
        moved = folder / it.relative_to(path.parent)
        moved.parent.mkdir(exist_ok=True)
        shutil.move(it, moved)
    return folder
