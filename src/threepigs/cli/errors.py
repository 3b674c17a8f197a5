"""What a user got wrong, told in one sentence with no traceback."""

import sys
from typing import cast

import typer

from threepigs.engine import BadOption
from threepigs.engine.words import printable
from threepigs.records import BadName

_LONGEST_MESSAGE = 600

# Typer exports only this subclass of its usage error, and keeps the base in a private module.
_UsageError = cast(type[typer.BadParameter], typer.BadParameter.__base__)


class Mistake(Exception):
    """Raise this from a command, with a sentence that names the cause. The command exits 2."""


MISTAKES = (Mistake, BadOption, BadName, _UsageError)


def report(mistake: Exception) -> int:
    """Explain on standard error, and give the exit status."""
    message = str(mistake)
    if isinstance(mistake, _UsageError):
        message = " ".join(mistake.format_message().split())[:_LONGEST_MESSAGE]
        command = mistake.ctx.command_path if mistake.ctx else "threepigs"
        if not message.endswith("?"):
            message = f'{message.rstrip(".")}; see "{command} --help".'
    print(printable(message), file=sys.stderr)
    return 2


def cause(error: OSError) -> str:
    """The operating system's reason, to end a sentence with."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]
