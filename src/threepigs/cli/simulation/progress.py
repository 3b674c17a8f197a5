"""Playing a job to its end under a progress bar, or as far as it gets."""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing, redirect_stdout, suppress
from operator import add

import typer
from rich.progress import MofNCompleteColumn, Progress

from threepigs._interrupts import interrupts_held
from threepigs.bots.own import BotFailed
from threepigs.cli.bot_failure import save_failed_game
from threepigs.cli.errors import Mistake, cause
from threepigs.cli.output import console
from threepigs.cli.signals import signals_as_interrupts
from threepigs.cli.simulation.flags import need_extra
from threepigs.engine import BadOption
from threepigs.engine.words import printable
from threepigs.lab import Batch, Job, Tally, workers
from threepigs.lab.errors import ClusterError

_INTERRUPTED = 130
_SECONDS_A_FRAME = 0.1


class Run:
    """However it ends, `tallies` cover the first `games` games, and so do the rows written."""

    def __init__(self, job: Job, write: Callable[[bytes], None] | None = None) -> None:
        self.tallies = tuple(Tally() for _ in job.matches)
        self.seconds = 0.0
        self.failure: Mistake | None = None
        self._job, self._asked, self._write = job, job.games, write
        self._screen = console(stderr=True)

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def play(self, jobs: int | None, cluster: str | None) -> None:
        try:
            # What a bot prints must not get into the result.
            with signals_as_interrupts(), redirect_stdout(sys.stderr), ExitStack() as stack:
                if cluster is None:
                    batches = self._here(jobs or workers.cores())
                else:
                    batches = self._away(cluster, stack)
                self._count(stack.enter_context(closing(batches)))
        except KeyboardInterrupt:
            pass
        except BotFailed as error:
            self.failure = save_failed_game(error)
        except (Mistake, BadOption, ClusterError) as error:
            self.failure = Mistake(str(error))

    def leave(self) -> None:
        """Say why, and set the exit status, if the run fell short."""
        if self.games < self._asked and (self.games or not self.failure):
            print(f"Stopped after {self.games:,} of {self._asked:,} games.", file=sys.stderr)
        if self.failure:
            raise self.failure
        if self.games < self._asked:
            raise typer.Exit(_INTERRUPTED)

    def _here(self, jobs: int) -> Generator[Batch, None, None]:
        self._job.get_ready(self._tell)
        return _explained(workers.batches(self._job, self._asked, jobs), jobs)

    def _away(self, address: str, stack: ExitStack) -> Generator[Batch, None, None]:
        need_extra("--cluster", "distributed", "cluster")
        from threepigs.lab.cluster import Cluster
        from threepigs.lab.scheduler import connected

        cluster = Cluster(stack.enter_context(connected(address)), self._job, self._tell)
        cluster.get_ready()
        return cluster.batches(self._asked)

    def _count(self, batches: Iterator[Batch]) -> None:
        bar = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=self._screen,
            auto_refresh=False,
            transient=True,
            disable=not self._screen.is_terminal,
        )
        task = bar.add_task("Playing", total=self._asked)
        started, drawn = time.perf_counter(), -_SECONDS_A_FRAME
        with bar:
            for batch in batches:
                with interrupts_held():
                    if self._write:
                        self._write(batch.rows)
                    self.tallies = tuple(map(add, self.tallies, batch.tallies))
                    self.seconds = time.perf_counter() - started
                if batch.failure:
                    raise batch.failure
                if self.seconds - drawn >= _SECONDS_A_FRAME:
                    # A terminal is gone a moment before the signal that says so comes.
                    with suppress(OSError):
                        bar.update(task, completed=self.games, refresh=True)
                    drawn = self.seconds

    def _tell(self, news: str) -> None:
        self._screen.print(printable(news), soft_wrap=True)


def _explained(batches: Generator[Batch, None, None], jobs: int) -> Generator[Batch, None, None]:
    try:
        yield from batches
    except BrokenExecutor:
        raise Mistake(
            "A process was ended before its games were; unless a bot crashed it, try fewer --jobs."
        ) from None
    except OSError as error:
        raise Mistake(f"Cannot start {jobs} processes: {cause(error)}; try fewer --jobs.") from None
