"""Running the command in this process, as someone at a keyboard would."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from threepigs.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(*words, typing=()):
    """`typing` gives lines of input, and is asked for each only when the command wants one."""
    lines, out, err = iter(typing), io.StringIO(), io.StringIO()

    def next_line(prompt):
        print(prompt, end="")
        for line in lines:
            print(line)
            return line
        raise EOFError

    plain = patch.dict("os.environ", COLUMNS="80", TTY_COMPATIBLE="0")
    with plain, patch("builtins.input", next_line), redirect_stdout(out), redirect_stderr(err):
        status = main([str(word) for word in words])
    return Outcome(status, out.getvalue(), err.getvalue())
