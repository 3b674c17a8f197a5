"""Keeping a terminal game in a file, without ever writing over anything else."""

import os
import shutil
from itertools import count
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from threepigs import records, write_record
from threepigs.cli.errors import Mistake, cause


class SaveFile:
    """A file that is replaced only while it is missing, empty, or as this game last left it."""

    def __init__(self, path: Path, known: bytes = b"") -> None:
        self.path = path
        self._ours: tuple[bytes, ...] = (known,)

    def write(self, record: records.Record) -> None:
        data = write_record(record).encode()
        try:
            # Through a link, not over it.
            target = Path(os.path.realpath(self.path))
            found = self._contents(target)
            if found not in (b"", data, *self._ours):
                raise Mistake(f"{self.path} {self._conflict()}.")
            # Ctrl-C may land on either side of the write.
            self._ours = (found, data)
            if found != data:
                _replace(target, data)
        except OSError as error:
            raise Mistake(f"Cannot save to {self.path}: {cause(error)}.") from None

    def _contents(self, target: Path) -> bytes:
        if not os.path.lexists(target):
            return b""
        if not target.is_file():
            raise Mistake(f"Cannot save to {self.path}: it is not an ordinary file.")
        # Opened for writing too, so that a read-only file is respected.
        with target.open("r+b") as file:
            return file.read(records.LARGEST_RECORD + 1)

    def _conflict(self) -> str:
        if any(self._ours):
            return "was changed by something else, so it was left alone"
        return "already exists; choose another name, or carry on its game with --resume"


def unused_path(path: Path) -> Path:
    """That name if it is free, or else the first that is of `NAME-2.pigs` and so on."""
    numbered = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(free for free in numbered if not os.path.lexists(free))


def _replace(target: Path, data: bytes) -> None:
    """A crash leaves either the old contents or the new."""
    draft = target.with_name(f".{uuid4().hex}.pigs")
    try:
        with draft.open("xb") as file:
            file.write(data)
            put_in_place(file, target)
    finally:
        draft.unlink(missing_ok=True)


def put_in_place(draft: BinaryIO, target: Path) -> None:
    """Close a file, and once it is safe on the disk give it the target's name and permissions."""
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    if target.exists():
        shutil.copymode(target, draft.name)
    Path(draft.name).replace(target)
