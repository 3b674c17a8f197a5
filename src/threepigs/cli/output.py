"""Writing to whatever standard output is: a terminal, a pipe, or an old code page."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console

from threepigs.cli.errors import Mistake, cause


def tolerate_any_text() -> None:
    """A character that a stream cannot carry becomes a question mark instead of a crash."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # None when started with it closed
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")


@contextmanager
def reporting_write_errors() -> Iterator[None]:
    """Output sent to a full disk is a mistake like any other, and never a silent success."""
    try:
        yield
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EPIPE):
            raise
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Mistake(f"Cannot write the output: {cause(error)}.") from None


def console(*, stderr: bool = False) -> Console:
    """A console that prints strings as they are, so that no name can act as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
