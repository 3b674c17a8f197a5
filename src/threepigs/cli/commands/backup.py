"""`threepigs backup`, `restore` and `expire`."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from threepigs.cli.database_flags import DatabaseUrl, data_dir
from threepigs.cli.errors import Mistake, cause
from threepigs.engine.words import phrase

if TYPE_CHECKING:
    from threepigs.tables.sql.database import Database

File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def backup(file: File, db: DatabaseUrl = None) -> None:
    """Copy the server's tables to a new file, even while it runs."""
    from threepigs.tables.sql.backup import copy

    if os.path.lexists(file):
        raise Mistake(f"{file} already exists; choose a new name for the backup.")
    # Made beside its place and then moved, so that half a backup never looks like a whole one.
    with _explained(file), _existing(db) as source, TemporaryDirectory(dir=file.parent) as folder:
        with _opened(Path(folder), None) as target:
            count = copy(source, target)
        Path(target.name).rename(file)
    print(f"Copied {_tables(count)} to {file}.")


def restore(file: File, db: DatabaseUrl = None) -> None:
    """Put a backup's tables into a database that has none."""
    from threepigs.tables.sql.backup import copy

    # Opening a database may upgrade it, and a backup should stay as it is.
    with _explained(file), TemporaryDirectory() as folder:
        shutil.copyfile(file, Path(folder) / "tables.sqlite")
        with _opened(Path(folder), None, called=file) as source:
            data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
            with _opened(data_dir(), db) as target:
                count = copy(source, target)
    print(f"Restored {_tables(count)} to {target.name}.")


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


def _opened(folder: Path, url: str | None, called: Path | None = None) -> closing[Database]:
    from threepigs.tables.errors import CannotOpen
    from threepigs.tables.sql.database import Database

    try:
        return closing(Database(folder, url, create=called is None))
    except CannotOpen:
        if called is None:
            raise
        raise Mistake(f"{called} is not a backup that this threepigs can read.") from None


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
