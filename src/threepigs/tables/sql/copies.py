"""The folder of a SQLite file's copies. Each is written once, checked, and never changed.

Beside them are two notes, which outlast the file and its log: how many writes it has had, and what
has been deleted from it. They show when it has gone back in time, and what a copy must not return.
"""

import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from threepigs.tables.errors import CannotOpen
from threepigs.tables.sql import sqlite_files

_NEWEST_KEPT = 3
_DAYS_KEPT = 5
_ABANDONED_SECONDS = 24 * 60 * 60


class Copy(NamedTuple):
    writes: int
    """How many the file had had. It is 0 for the daily copies of older versions."""
    day: str
    path: Path


class Copies:
    def __init__(self, path: Path) -> None:
        self._file = path
        self.folder = path.parent / "copies"
        self._writes, self._deleted, self._lock = (
            self.folder / f"{path.name}.{it}" for it in ("writes", "deleted", "lock")
        )

    def listed(self) -> list[Copy]:
        """The newest first, whatever the clock has said."""
        stem, suffix = re.escape(self._file.stem), re.escape(self._file.suffix)
        name = re.compile(rf"{stem}-(\d{{4}}-\d\d-\d\d)(?:\.sqlite|-(\d+){suffix})")
        found = ((name.fullmatch(it.name), it) for it in self.folder.glob("*"))
        return sorted((Copy(int(m[2] or 0), m[1], it) for m, it in found if m), reverse=True)

    def files(self) -> list[Path]:
        return [*(it.path for it in self.listed()), self._deleted, self._writes]

    def note(self, writes: int, deleted: Sequence[str] = ()) -> None:
        """Comes after a commit, so the count needs no sync: it is never ahead of the file."""
        try:
            count = os.open(self._writes, os.O_WRONLY)
        except FileNotFoundError:
            self._make_folder()
            count = os.open(self._writes, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(count, b"%10d" % writes)
        finally:
            os.close(count)
        if deleted:
            with self._deleted.open("a", encoding="ascii") as file:
                file.write("".join(f"\n{writes} {it}" for it in deleted))
                file.flush()
                os.fsync(file.fileno())

    def noted_writes(self) -> int:
        found = re.fullmatch(r" *(\d{1,10})", _text(self._writes))
        return int(found[1]) if found else 0

    def least_writes(self) -> int:
        """A file with fewer has lost some."""
        return max([self.noted_writes(), *(it.writes for it in self.listed())])

    def deleted(self) -> dict[str, int]:
        """The ids of tables and pigs, each with the write that last deleted it."""
        lines = re.findall(r"^(\d{1,10}) (\w+)", _text(self._deleted), re.MULTILINE)
        return {name: int(writes) for writes, name in lines}

    def add(self, connection: sqlite3.Connection) -> None:
        """Raises `CannotOpen` or the cause, and then takes no older copy away."""
        with self.drafts() as folder:
            if shutil.disk_usage(folder).free < 2 * sqlite_files.size(self._file):
                raise CannotOpen("it would leave too little room on the disk")
            draft = folder / self._file.name
            try:
                connection.execute("VACUUM INTO ?", (str(draft),))
                writes = sqlite_files.writes_if_whole(draft)
            except sqlite_files.ERRORS as error:
                if not sqlite_files.is_damage(error):
                    raise
                writes = None
            if writes is None:
                raise CannotOpen(
                    'the database is damaged; stop the server and run "threepigs repair"'
                )
            sqlite_files.set_writes(draft, 0)
            name = f"{self._file.stem}-{time.strftime('%Y-%m-%d')}-{writes}{self._file.suffix}"
            draft.replace(self.folder / name)

    def thin(self) -> None:
        """Keeps the newest few, and the last of each of the newest days."""
        copies, last_of_day = self.listed(), dict[str, Copy]()
        for it in copies:
            last_of_day.setdefault(it.day, it)
        for it in set(copies[_NEWEST_KEPT:]) - set(list(last_of_day.values())[:_DAYS_KEPT]):
            it.path.unlink(missing_ok=True)
        for draft in self.folder.glob("draft-*"):
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                    shutil.rmtree(draft)

    @contextmanager
    def drafts(self) -> Iterator[Path]:
        self._make_folder()
        with TemporaryDirectory(prefix="draft-", dir=self.folder) as folder:
            yield Path(folder)

    @contextmanager
    def locked(self, *, alone: bool) -> Iterator[None]:
        """Servers share this lock, and whatever replaces the file needs it alone.

        It is SQLite's lock on an empty file, which works on every system and ends with its process.
        """
        self._make_folder()
        with closing(sqlite3.connect(self._lock, timeout=0)) as lock:
            try:
                lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
                lock.execute("PRAGMA schema_version").fetchone()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                advice = "stop the server first"
                raise CannotOpen(f"The database {self._file} is in use; {advice}.") from None
            yield

    def _make_folder(self) -> None:
        self.folder.mkdir(mode=0o700, exist_ok=True)


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return ""
