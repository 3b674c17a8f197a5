"""Watching a run under a progress bar, to its end or as far as it gets."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress

import typer
from rich.progress import MofNCompleteColumn, Progress

from threepigs import Comparison, Simulation
from threepigs.bots.own import BotFailed
from threepigs.cli.bot_failure import save_failed_game
from threepigs.cli.errors import Mistake
from threepigs.cli.output import console
from threepigs.cli.signals import signals_as_interrupts
from threepigs.engine import BadOption
from threepigs.lab.errors import RunFailed

_INTERRUPTED = 130


class Watcher:
    def __init__(self) -> None:
        self.latest: Simulation | Comparison | None = None
        self.failure: Mistake | None = None
        screen = console(stderr=True)
        self._bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=screen,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            disable=not screen.is_terminal,
        )
        self._task = self._bar.add_task("Playing", visible=False)

    def note(self, so_far: Simulation | Comparison) -> None:
        self.latest = so_far
        # A terminal is gone a moment before the signal that says so comes.
        with suppress(OSError):
            done, total = so_far.games, so_far.asked
            self._bar.update(self._task, completed=done, total=total, visible=True, refresh=True)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """An interruption or a failure ends the block, and waits for `leave`."""
        try:
            # What a bot prints must not get into the result.
            with signals_as_interrupts(), redirect_stdout(sys.stderr), self._bar:
                yield
        except KeyboardInterrupt:
            pass
        except BotFailed as error:
            self.failure = save_failed_game(error)
        except (Mistake, BadOption, RunFailed) as error:
            self.failure = Mistake(str(error))

    def leave(self) -> None:
        """Say why, and set the exit status, if the run fell short."""
        done = self.latest
        if done and done.games < done.asked:
            print(f"Stopped after {done.games:,} of {done.asked:,} games.", file=sys.stderr)
        if self.failure:
            raise self.failure
        if not done or done.games < done.asked:
            raise typer.Exit(_INTERRUPTED)
