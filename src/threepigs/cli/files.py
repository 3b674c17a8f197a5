"""Opening the files that commands are given."""

import sys
from contextlib import nullcontext
from pathlib import Path

from threepigs import read_record, records
from threepigs.cli.errors import Mistake, cause
from threepigs.decoding import text_of


def record_bytes(path: Path) -> bytes:
    return _contents(path, records.LARGEST_RECORD, "A record can be at most 10 MB")


def rules_text(path: Path) -> str:
    return text_of(_contents(path, records.LARGEST_RULES, "A rules file can be at most 64 kB"))


def _contents(path: Path, limit: int, limit_in_words: str) -> bytes:
    """A file, or standard input for `-`, of at most `limit` bytes."""
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Mistake(f"Cannot read {path}: {cause(error)}.") from None
    if len(data) > limit:
        raise Mistake(f"{path}: {limit_in_words}, and this one is larger.")
    return data


def record_in(path: Path, data: bytes | None = None) -> records.Record:
    """The record in a file, whose contents a caller that already has them may pass."""
    try:
        return read_record(record_bytes(path) if data is None else data)
    except records.BadRecord as error:
        raise Mistake(f"{path}{':' if error.line is None else ','} {error}") from None
