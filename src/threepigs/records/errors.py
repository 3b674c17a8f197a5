"""A record that cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from threepigs.engine import BadOption
from threepigs.records.seats import BadName


class BadRecord(ValueError):
    """`line` counts from 1; `None` blames the whole file."""

    def __init__(self, line: int | None, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return self.reason if self.line is None else f"line {self.line}: {self.reason}"


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except (BadOption, BadName) as error:
        raise BadRecord(line, str(error)) from None
