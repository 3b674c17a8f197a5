"""`threepigs replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from threepigs.cli.files import record_in
from threepigs.cli.output import console
from threepigs.cli.terminal import narration
from threepigs.cli.terminal.board import board
from threepigs.cli.terminal.seats import names_of


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A .pigs record, or - for standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check a recorded game and show the result."""
    record = record_in(file)
    state, names = record.replay(), names_of(record.seats)
    if as_json:
        result = {
            "game": record.game.name,
            "options": record.game.options,
            "names": names,
            "moves": len(record.moves),
            "over": state.is_over or record.stopped,
            "stopped": record.stopped,
            "scores": state.scores(),
            "winners": state.leaders() if record.stopped else state.winners(),
        }
        print(json.dumps(result))
        return
    screen = console()
    screen.print(board(state, names, screen.width))
    screen.print(narration.result(state, names, record.stopped))
