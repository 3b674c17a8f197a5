"""The `threepigs` command. Private: the commands and their flags are the public part.

Each command is in `commands/`. It imports anything slow, such as the server, only when it runs.
"""

import logging
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from threepigs.cli.commands.analyse import analyse
from threepigs.cli.commands.backup import backup, expire, repair, reset, restore
from threepigs.cli.commands.compare import compare
from threepigs.cli.commands.play import play
from threepigs.cli.commands.replay import replay
from threepigs.cli.commands.review import review
from threepigs.cli.commands.rules import rules
from threepigs.cli.commands.serve import serve
from threepigs.cli.commands.simulate import simulate
from threepigs.cli.errors import MISTAKES, report
from threepigs.cli.output import reporting_write_errors, tolerate_any_text

_HELP_FLAGS = ("--help", "-h")

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": list(_HELP_FLAGS)},
)
app.command()(serve)
app.command()(backup)
app.command()(restore)
app.command()(repair)
app.command()(reset)
app.command()(expire)
app.command()(play)
app.command()(replay)
app.command()(review)
app.command()(analyse)
app.command()(rules)
app.command()(simulate)
app.command()(compare)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"threepigs {version('threepigs')}")
        raise typer.Exit


@app.callback()
def _threepigs(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The Three Little Pigs board games. With no command, opens a table in your browser."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in (*_HELP_FLAGS, "--version")):
        words.insert(0, "serve")
    tolerate_any_text()
    # Beautiful Soup takes an empty file for one that it could not decode, and warns of it.
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
    try:
        with reporting_write_errors():
            status = app(words, prog_name="threepigs", standalone_mode=False)
    except MISTAKES as mistake:
        return report(mistake)
    return status if isinstance(status, int) else 0
