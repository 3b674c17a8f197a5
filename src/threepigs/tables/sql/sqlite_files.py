"""A SQLite file and its write-ahead log, as they lie on the disk.

SQLite replays any log that lies beside a file, even over a backup that was copied there, and
deletes one that lies beside no file. So each write is counted in the header's `user_version`, and
its `application_id` holds a count that the main file is known to have reached. A log always has
the header, and fits only a main file whose count is between those two.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

PATIENCE = 15
"""Seconds to wait for another process that is writing."""

ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)
"""The second is raised when SQLite's message quotes a damaged schema."""

_JSON_COLUMNS = """
    SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
    WHERE t.name IN ('tables', 'entries', 'pigs') AND c.type = 'JSON'"""
_LOG_WITH_A_GAP = """
    SELECT 1 FROM tables WHERE seq != (SELECT count(*) FROM entries WHERE table_id = id)"""


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def connect(path: Path, how: str = "mode=rw") -> sqlite3.Connection:
    """By default it creates nothing: an empty file in place of a lost one would hide the loss."""
    uri = f"{path.absolute().as_uri()}?{how}"
    return sqlite3.connect(uri, uri=True, timeout=PATIENCE, check_same_thread=False)


def connect_to_remains(path: Path, how: str) -> sqlite3.Connection:
    connection = connect(path, how)
    # This lets it read a file that is shorter than its header says.
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def writes(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def set_writes(path: Path, count: int) -> None:
    """With a count of 0, no log will fit it."""
    with closing(connect(path)) as connection:
        connection.executescript(f"PRAGMA user_version = {count}; PRAGMA application_id = 0")


def has_foreign_log(path: Path) -> bool:
    """Only if that is certain. The order of reading allows for a server that is writing."""
    if not size(log_of(path)):
        return False
    try:
        with (
            closing(connect_to_remains(path, "mode=ro")) as both,
            closing(connect_to_remains(path, "immutable=1")) as alone,
        ):
            (least,) = both.execute("PRAGMA application_id").fetchone()
            return not least <= writes(alone) <= writes(both)
    except ERRORS:
        return False


def writes_if_whole(path: Path) -> int | None:
    """Reads all of it. SQLite checks its own structure, but not what a long value holds."""
    # On closing, a connection that could write would move the log into a damaged file.
    with closing(connect(path, "mode=ro" if size(log_of(path)) else "mode=rw")) as connection:
        try:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return None
            faults = [
                f'SELECT 1 FROM {table} WHERE "{column}" NOT NULL AND NOT json_valid("{column}")'
                for table, column in connection.execute(_JSON_COLUMNS)
            ]
            # A new file has no tables yet.
            faults += [_LOG_WITH_A_GAP] if faults else []
            if any(connection.execute(it).fetchone() for it in faults):
                return None
            return writes(connection)
        except ERRORS as error:
            if is_damage(error):
                return None
            raise


def is_damage(error: BaseException | None) -> bool:
    """As against a failure of the disk, a lock or a permission, which may pass."""
    name = getattr(error, "sqlite_errorname", "SQLITE_ERROR")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
