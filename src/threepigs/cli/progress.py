"""Showing how far the coach has got."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rich.progress import Progress

from threepigs.cli.output import console

_SECONDS_A_LINE = 5


@contextmanager
def showing_progress(doing: str) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, and otherwise a line now and then."""
    screen, last = console(stderr=True), time.monotonic()
    bar = Progress(console=screen, transient=True, disable=not screen.is_terminal)
    task = bar.add_task(doing, total=1)

    def show(share: float) -> None:
        nonlocal last
        bar.update(task, completed=share)
        if bar.disable and time.monotonic() - last >= _SECONDS_A_LINE:
            last = time.monotonic()
            screen.print(f"{doing}: {share:.0%}")

    with bar if screen.is_terminal else nullcontext():
        yield show
