"""`threepigs backup`, `restore`, `repair` and `expire`."""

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
from threepigs.engine.words import phrase

if TYPE_CHECKING:
    from threepigs.tables.sql.backup import Copied
    from threepigs.tables.sql.database import Database

File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def backup(file: File, db: DatabaseUrl = None) -> None:
    """Copy the server's tables to a new file, even while it runs."""
    from threepigs.tables.sql import recovery
    from threepigs.tables.sql.sqlite_files import DamagedFile

    if os.path.lexists(file):
        raise Mistake(f"{file} already exists; choose a new name for the backup.")
    with _explained(file), ExitStack() as stack:
        try:
            source = stack.enter_context(stack.enter_context(_existing(db)).snapshot())
        except DamagedFile as damaged:
            source = stack.enter_context(recovery.reading(damaged.path))
        # Made beside its place and then moved, so that half a backup never looks like a whole one.
        folder = Path(stack.enter_context(TemporaryDirectory(dir=file.parent)))
        copied, draft = recovery.write_copy([source], folder)
        _need_any(copied, "The database is too damaged to read")
        draft.rename(file)
    _report(copied, f"Copied {_tables(copied.tables)} to {file}.")


def restore(file: File, db: DatabaseUrl = None) -> None:
    """Put a backup's tables into a database that has none."""
    from threepigs.tables.errors import CannotOpen
    from threepigs.tables.sql import recovery
    from threepigs.tables.sql.backup import copy
    from threepigs.tables.sql.database import FAILURES, Database, check_ours

    no_backup = f"{file} is not a backup that this threepigs can read"
    with _explained(file), recovery.reading(file) as source:
        try:
            check_ours(source, str(file))
            source.exec_driver_sql("SELECT id FROM tables WHERE false")
        except (CannotOpen, *FAILURES):
            raise Mistake(f"{no_backup}.") from None
        data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(Database(data_dir(), db)) as target:
            copied = copy([source], target)
    _need_any(copied, no_backup)
    _report(copied, f"Restored {_tables(copied.tables)} to {target.name}.")


def repair(db: DatabaseUrl = None) -> None:
    """Rebuild a damaged SQLite database from what is left of it, and its newest daily copy."""
    from threepigs.tables.sql import recovery
    from threepigs.tables.sql.sqlite_files import DamagedFile

    with _explained(data_dir()):
        try:
            with _existing(db) as database:
                print(f"The database {database.name} opens, and needs no repair.")
        except DamagedFile as damaged:
            copied, aside = recovery.repair(damaged.path)
            _report(copied, f"Kept {_tables(copied.tables)}. The damaged file is now in {aside}.")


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

    with _explained(data_dir()), _existing(db) as database:
        print(f"Deleted {_tables(delete_old(database, days, unfinished))}.")


def _tables(count: int) -> str:
    return phrase("{count:table|tables}", {"count": count})


def _existing(url: str | None) -> closing[Database]:
    """A misspelt name must not lead to a new, empty database and a backup of nothing."""
    from threepigs.tables.sql.database import Database

    return closing(Database(data_dir(), url, create=False))


def _need_any(copied: Copied, otherwise: str) -> None:
    if not copied.tables and (copied.left_out or not copied.is_all_known):
        raise Mistake(f"{otherwise}.")


def _report(copied: Copied, news: str) -> None:
    print(news)
    for table_id in copied.left_out:
        print(f"Table {table_id} is damaged, and was left out.", file=sys.stderr)
    if not copied.is_all_known:
        print("The list of tables was damaged, so some may be missing.", file=sys.stderr)
    if not copied.has_every_pig:
        print("A child's pig was damaged, and may be missing.", file=sys.stderr)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    from threepigs.tables.errors import CannotOpen
    from threepigs.tables.sql.database import FAILURES, reason

    try:
        yield
    except CannotOpen as error:
        raise Mistake(str(error)) from None
    except FAILURES as error:
        raise Mistake(f"The database failed: {reason(error)}.") from None
    except OSError as error:
        raise Mistake(f"Cannot use {path}: {cause(error)}.") from None
