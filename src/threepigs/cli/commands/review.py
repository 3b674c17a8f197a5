"""`threepigs review`."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from threepigs import coach
from threepigs.cli.files import record_in
from threepigs.cli.output import console
from threepigs.cli.terminal.review_text import ReviewText
from threepigs.cli.terminal.seats import names_of

_SECONDS_A_LINE = 5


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
    with _showing_progress() as progress:
        found = coach.review(record.game, record.moves, people, record.stand_ins, progress)
    if as_json:
        print(json.dumps({"game": record.game.name, "names": names_of(record.seats), **found}))
        return
    screen = console()
    for part in ReviewText(record, found).parts(screen.width, screen.encoding):
        screen.print(part)


@contextmanager
def _showing_progress() -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, and otherwise a line now and then."""
    screen, last = console(stderr=True), time.monotonic()
    bar = Progress(console=screen, transient=True, disable=not screen.is_terminal)
    task = bar.add_task("Reviewing", total=1)

    def show(share: float) -> None:
        nonlocal last
        bar.update(task, completed=share)
        if bar.disable and time.monotonic() - last >= _SECONDS_A_LINE:
            last = time.monotonic()
            screen.print(f"Reviewing: {share:.0%}")

    with bar if screen.is_terminal else nullcontext():
        yield show
