"""`threepigs backup`, `restore`, `repair`, `reset` and `expire`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from threepigs.cli.database_flags import DatabaseUrl, data_dir
from threepigs.cli.errors import Mistake, cause
from threepigs.engine.words import phrase, printable

if TYPE_CHECKING:
    from threepigs.tables.sql.backup import Copied
    from threepigs.tables.sql.database import Database
    from threepigs.tables.sql.sqlite import NeedsRepair

File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def backup(file: File, db: DatabaseUrl = None) -> int:
    """Copy the server's tables to a new file, even while it runs."""
    from threepigs.tables.sql import recovery
    from threepigs.tables.sql.sources import Source
    from threepigs.tables.sql.sqlite import NeedsRepair

    if os.path.lexists(file):
        raise Mistake(f"{file} already exists; choose a new name for the backup.")
    with _explained(file, db), ExitStack() as stack:
        try:
            sources = [Source(stack.enter_context(stack.enter_context(_existing(db)).snapshot()))]
        except NeedsRepair as broken:
            print(repair_advice(broken, db), file=sys.stderr)
            sources = stack.enter_context(recovery.sources_of(broken.path))
        # Made beside its place and then moved, so that half a backup never looks like a whole one.
        folder = Path(stack.enter_context(TemporaryDirectory(dir=file.parent)))
        copied, draft = recovery.write_copy(sources, folder)
        if copied.losses and not (copied.tables or copied.pigs):
            raise Mistake("Nothing in the database can be read, so no backup was made.")
        draft.rename(file)
    return _report(copied, f"Copied {_counts(copied)} to {file}.")


def restore(file: File, db: DatabaseUrl = None) -> int:
    """Put a backup's tables into a database that has none."""
    from threepigs.tables.sql import recovery
    from threepigs.tables.sql.backup import copy
    from threepigs.tables.sql.copies import Copies
    from threepigs.tables.sql.database import Database, sqlite_path
    from threepigs.tables.sql.sqlite import NeedsRepair

    with _explained(file, db), ExitStack() as stack:
        if not Copies(file).listed():
            file.stat()
        sources = stack.enter_context(recovery.sources_of(file))
        if not any(it.has_tables() for it in sources):
            raise Mistake(f"{file} is not a backup that this threepigs can read.")
        data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        path = sqlite_path(data_dir(), db)
        deleted = Copies(path).deleted() if path else {}
        try:
            with closing(Database(data_dir(), db)) as target:
                copied, name = copy(sources, target), target.name
        except NeedsRepair as broken:
            if broken.path.exists():
                raise
            with TemporaryDirectory(dir=broken.path.parent) as folder:
                copied, draft = recovery.write_copy(sources, Path(folder))
                stack.close()
                print(f"The missing database's copies are now in {recovery.reset(broken.path)}.")
                name = str(draft.rename(broken.path))
    back = [it for key, it in (copied.tables | copied.pigs).items() if key in deleted]
    news = [f"{it} had been deleted, and is back." for it in back]
    return _report(copied, f"Restored {_counts(copied)} to {name}.", *news)


def repair(db: DatabaseUrl = None) -> int:
    """Rebuild a damaged or missing SQLite database from what is left of it and its copies."""
    from threepigs.tables.sql import recovery
    from threepigs.tables.sql.sqlite import NeedsRepair

    with _explained(data_dir(), db):
        path, opens = _sqlite_file(db), True
        try:
            with _existing(db):
                pass
        except NeedsRepair:
            opens = False
        copied, aside = recovery.repair(path, opens=opens)
    if opens and not aside:
        return _report(copied, f"The database {path} is whole, and needs no repair.")
    where = f" What was there before is now in {aside}." if aside else ""
    return _report(copied, f"Kept {_counts(copied)}.{where}")


def reset(db: DatabaseUrl = None) -> None:
    """Start again with no games, moving the SQLite database and its copies to a new folder."""
    from threepigs.tables.sql import recovery

    with _explained(data_dir(), db):
        path = _sqlite_file(db)
        aside = recovery.reset(path)
    if not aside:
        raise Mistake(f"There is no threepigs database at {path}.")
    print(f"The next start has no games. The old ones and their copies are now in {aside}.")
    print(f'To have them back: threepigs restore "{aside / path.name}"{_flag(db)}')


def expire(
    days: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="How long unchanged is old.")
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Delete old unfinished games too.")
    ] = False,
    db: DatabaseUrl = None,
) -> None:
    """Delete the server's old finished tables for good."""
    from threepigs.tables.sql.backup import delete_old

    with _explained(data_dir(), db), _existing(db) as database:
        count = delete_old(database, days, unfinished)
    print(phrase("Deleted {count:table|tables}.", {"count": count}))


def repair_advice(broken: NeedsRepair, db: str | None) -> str:
    return f"{broken} Give either the same --db." if db else str(broken)


def _flag(db: str | None) -> str:
    return f' --db "{db}"' if db else ""


def _counts(copied: Copied) -> str:
    counts = {"tables": len(copied.tables), "pigs": len(copied.pigs)}
    return phrase("{tables:table|tables} and {pigs:pig|pigs}", counts)


def _sqlite_file(url: str | None) -> Path:
    from threepigs.tables.sql.database import sqlite_path

    if path := sqlite_path(data_dir(), url):
        return path
    raise Mistake("This is only for SQLite; PostgreSQL looks after its own files.")


def _existing(url: str | None) -> closing[Database]:
    """A misspelt name must not lead to a new, empty database and a backup of nothing."""
    from threepigs.tables.sql.database import Database

    return closing(Database(data_dir(), url, create=False))


def _report(copied: Copied, *news: str) -> int:
    """Gives the exit status."""
    for line in news:
        print(printable(line))
    for line in copied.losses:
        print(printable(line), file=sys.stderr)
    return 1 if copied.losses else 0


@contextmanager
def _explained(path: Path, db: str | None) -> Iterator[None]:
    import sqlite3

    from threepigs.tables.errors import CannotOpen
    from threepigs.tables.sql.database import FAILURES, reason
    from threepigs.tables.sql.sqlite import NeedsRepair

    try:
        yield
    except NeedsRepair as broken:
        raise Mistake(repair_advice(broken, db)) from None
    except CannotOpen as error:
        raise Mistake(str(error)) from None
    except (sqlite3.Error, *FAILURES) as error:
        raise Mistake(f"The database failed: {reason(error)}.") from None
    except OSError as error:
        raise Mistake(f"Cannot use {path}: {cause(error)}.") from None
