"""Playing a job to its end, on this machine or on a cluster."""

import sys
import time
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from operator import add
from typing import NamedTuple

from threepigs._interrupts import interrupts_held
from threepigs.engine.words import printable
from threepigs.lab import workers
from threepigs.lab.batches import Batch, Job
from threepigs.lab.tally import Tally

_SECONDS_BETWEEN_NEWS = 0.1


class Counted(NamedTuple):
    tallies: tuple[Tally, ...]
    """One for each match, all of the same games."""
    seconds: float


def play(
    job: Job,
    jobs: int = 1,
    cluster: str | None = None,
    write: Callable[[bytes], object] | None = None,
    progress: Callable[[Counted], object] | None = None,
) -> Counted:
    """However it ends, `progress` has last been told of just the games whose rows were written."""
    told = counted = Counted(tuple(Tally() for _ in job.matches), 0)
    with ExitStack() as stack:
        batches = stack.enter_context(closing(_batches(job, jobs, cluster, stack)))
        started = time.perf_counter()
        try:
            for batch in batches:
                with interrupts_held():
                    if write:
                        write(batch.rows)
                    if batch.tallies[0].games:
                        tallies = tuple(map(add, counted.tallies, batch.tallies))
                        counted = Counted(tallies, time.perf_counter() - started)
                if batch.failure:
                    raise batch.failure
                if progress and counted.seconds - told.seconds >= _SECONDS_BETWEEN_NEWS:
                    progress(counted)
                    told = counted
        finally:
            if progress and counted is not told:
                with interrupts_held():
                    progress(counted)
    return counted


def _batches(
    job: Job, jobs: int, address: str | None, stack: ExitStack
) -> Generator[Batch, None, None]:
    """Gets ready first, so that the wait is not timed with the games."""
    if address is None:
        job.get_ready(_tell)
        return workers.batches(job, jobs)
    from threepigs.lab.cluster import Cluster
    from threepigs.lab.scheduler import connected

    cluster = Cluster(stack.enter_context(connected(address)), job, _tell)
    cluster.get_ready()
    return cluster.batches(job.games)


def _tell(news: str) -> None:
    print(printable(news), file=sys.stderr)
