"""A SQLite file, its write-ahead log and its daily copies, as they lie on the disk.

SQLite replays any log that lies beside a file, even over a backup that was copied there, and
deletes one that lies beside no file. So each write is counted in the header's `user_version`, and
its `application_id` holds a count that the main file is known to have reached. A log always has
the header, and fits only a main file whose count is between those two.
"""

import glob
import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from threepigs.tables.errors import CannotOpen

LARGEST = 200_000_000
"""In bytes. A larger file is neither checked nor copied, which would hold up a big server."""

_log = logging.getLogger(__name__)


class DamagedFile(CannotOpen):
    def __init__(self, path: Path) -> None:
        copies = copies_of(path)
        rest = f", and takes the rest from the copy {copies[0]}" if copies else ""
        super().__init__(
            f'The database {path} is damaged; "threepigs repair" keeps every game in it that can'
            f" still be read{rest}."
        )
        self.path = path


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def copy_of(path: Path, day: str) -> Path:
    return path.parent / "copies" / f"{path.stem}-{day}.sqlite"


def copies_of(path: Path) -> list[Path]:
    """The newest first."""
    pattern = copy_of(path.with_name(glob.escape(path.name)), "????-??-??")
    return sorted(pattern.parent.glob(pattern.name), reverse=True)


def set_aside(*paths: Path) -> Path:
    """Move those that exist into a new folder, and give it."""
    folder = Path(mkdtemp(prefix=time.strftime("set-aside-%Y-%m-%d-"), dir=paths[0].parent))
    for path in filter(Path.exists, paths):
        path.rename(folder / path.name)
    return folder


def writes(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def mark_as_copy(path: Path) -> None:
    """No log will fit it."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA user_version = 0; PRAGMA application_id = 0")


def has_foreign_log(path: Path) -> bool:
    """Only if that is certain. The order of reading allows for a server that is writing."""
    if not size(log_of(path)):
        return False
    try:
        with _opened(path, "mode=ro") as both, _opened(path, "immutable=1") as alone:
            (least,) = both.execute("PRAGMA application_id").fetchone()
            return not least <= writes(alone) <= writes(both)
    except sqlite3.DatabaseError:
        return False


def check(path: Path) -> None:
    """Make it safe for SQLite to open, or raise `DamagedFile` having changed nothing."""
    log = log_of(path)
    if path.exists() and not size(path):
        if size(log) or copies_of(path):
            raise DamagedFile(path)
    elif size(log) and (not path.exists() or has_foreign_log(path)):
        _log.warning(
            "The log %s belongs to a database that is no longer there, and may hold its last games."
            " It is now in %s: to restore that database, put it there too, as %s.",
            *(log.name, set_aside(log), path.name),
        )
    if 0 < size(path) <= LARGEST and not _is_whole(path):
        raise DamagedFile(path)


def _is_whole(path: Path) -> bool:
    # On closing, a connection that could write would move the log into a damaged file.
    uri = f"{path.absolute().as_uri()}?mode={'ro' if size(log_of(path)) else 'rw'}"
    try:
        with closing(sqlite3.connect(uri, uri=True, timeout=15)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def _opened(path: Path, how: str) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)
    # This lets it read a file that is shorter than its header says, as in mid-checkpoint.
    connection.execute("PRAGMA writable_schema = ON")
    return closing(connection)
