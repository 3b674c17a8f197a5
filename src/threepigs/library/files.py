"""Records to and from files."""

from os import PathLike
from pathlib import Path

from threepigs import records
from threepigs.decoding import text_of
from threepigs.records import BadRecord, Record


def read_record(source: str | bytes | PathLike[str]) -> Record:
    """The game in a `.pigs` file, with every move checked, or `BadRecord`.

    `source` is the file's path, its bytes, or its text: a `str` with a line break in it.
    """
    if isinstance(source, PathLike) or (isinstance(source, str) and "\n" not in source):
        with Path(source).open("rb") as file:
            source = file.read(records.LARGEST_RECORD + 1)
    if len(source) > records.LARGEST_RECORD:
        raise BadRecord(None, "A record can be at most 10 MB, and this one is larger.")
    return records.read(source if isinstance(source, str) else text_of(source))


def write_record(record: Record, path: str | PathLike[str] | None = None) -> str:
    """A record as `.pigs` text, which also replaces any file at `path`. Raises `IllegalMove`."""
    record.replay()
    text = records.write(record)
    if path is not None:
        Path(path).write_bytes(text.encode())
    return text
