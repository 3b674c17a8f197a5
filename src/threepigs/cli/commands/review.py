"""`threepigs review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import threepigs
from threepigs.cli.files import record_in
from threepigs.cli.output import console
from threepigs.cli.progress import showing_progress
from threepigs.cli.terminal.review_text import ReviewText
from threepigs.cli.terminal.seats import names_of


def review(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .pigs record, or - for standard input.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the review as JSON. Its keys are provisional.")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="List every choice, however long the game.")
    ] = False,
) -> None:
    """Show a game's chances, best moves and luck."""
    record = record_in(file)
    with showing_progress("Reviewing") as progress:
        found = threepigs.review(record, limited=not everything, progress=progress).details
    if not everything:
        del found["choices"]
    if as_json:
        print(json.dumps({"game": record.game.name, "names": names_of(record.seats), **found}))
        return
    screen = console()
    for part in ReviewText(record, found).parts(screen.width, screen.encoding):
        screen.print(part)
