"""`threepigs review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from threepigs import coach
from threepigs.cli.files import record_in
from threepigs.cli.output import console
from threepigs.cli.terminal.review_text import ReviewText
from threepigs.cli.terminal.seats import names_of


def review(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .pigs record, or - for standard input.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the review as JSON. Its keys are provisional.")
    ] = False,
) -> None:
    """Show a game's chances, best moves and luck."""
    record = record_in(file)
    people = [number for number, seat in enumerate(record.seats) if not seat.bot]
    found = coach.review(record.game, record.moves, people)
    if as_json:
        print(json.dumps({"game": record.game.name, "names": names_of(record.seats), **found}))
        return
    screen = console()
    for part in ReviewText(record, found).parts(screen.width, screen.encoding):
        screen.print(part)
