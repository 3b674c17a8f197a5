"""Opening the files that commands are given."""

import sys
from pathlib import Path

from threepigs import records
from threepigs.cli.errors import Mistake, cause


def contents(path: Path, limit: int) -> bytes:
    """A file, or standard input for `-`. One byte past the limit is enough to refuse it by."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(limit + 1)
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Mistake(f"Cannot read {path}: {cause(error)}.") from None


def record_in(path: Path, data: bytes | None = None) -> records.Record:
    """The record in a file, whose contents a caller that already has them may pass."""
    try:
        return records.read(contents(path, records.LARGEST_RECORD) if data is None else data)
    except records.BadRecord as error:
        raise Mistake(f"{path}{':' if error.line is None else ','} {error}") from None
