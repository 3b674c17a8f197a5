"""Sharing a job out among this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import closing

from threepigs._interrupts import interrupts_held
from threepigs.lab.batches import IN_HAND, Batch, Dealer, Job
from threepigs.lab.kernel import KernelMatch
from threepigs.lab.match import Match
from threepigs.lab.tally import Tally

_BATCH_SECONDS = 0.1
"""Long enough to hide the cost of handing a batch over, and short enough to stop promptly."""
_SECONDS_TO_STOP = 2
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(match: Match | KernelMatch, games: int, jobs: int) -> Generator[Tally, None, None]:
    """Play games 0, 1, 2 and so on, giving the tally so far every now and then."""
    return _tallies(Job((match,), games=games), jobs)


def to_the_end(job: Job, jobs: int) -> tuple[Tally, float]:
    """The first match's tally, and the seconds that its games took."""
    job.get_ready(lambda news: print(news, file=sys.stderr))
    started = time.perf_counter()
    (tally,) = deque(_tallies(job, jobs), maxlen=1)
    return tally, time.perf_counter() - started


def _tallies(job: Job, jobs: int) -> Generator[Tally, None, None]:
    total = Tally()
    with closing(batches(job, job.games, jobs)) as played:
        for batch in played:
            if batch.failure:
                raise batch.failure
            total += batch.tallies[0]
            yield total


def batches(job: Job, games: int, jobs: int) -> Generator[Batch, None, None]:
    """Play games 0, 1, 2 and so on, in order and with no gaps. Closing this ends the workers."""
    jobs = min(jobs, games, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    dealer = Dealer(games, _BATCH_SECONDS)
    return _here(job, dealer) if jobs == 1 else _shared(job, dealer, jobs)


def _here(job: Job, dealer: Dealer) -> Generator[Batch, None, None]:
    while numbers := dealer.take():
        batch = job.play(numbers)
        dealer.pace(batch)
        yield batch


def _shared(job: Job, dealer: Dealer, jobs: int) -> Generator[Batch, None, None]:
    others = set(multiprocessing.active_children())
    # This starts the process that tracks the pool's locks.
    with interrupts_held():
        pool = _pool(job, jobs)
    waiting: deque[Future[Batch]] = deque()
    try:
        while waiting or dealer.left:
            with interrupts_held():
                while len(waiting) < jobs * IN_HAND and dealer.left:
                    waiting.append(pool.submit(job.play, dealer.take()))
            batch = waiting[0].result()
            waiting.popleft()
            dealer.pace(batch)
            yield batch
    finally:
        with interrupts_held():
            if wait([it for it in waiting if not it.cancel()], _SECONDS_TO_STOP).not_done:
                # A bot may think for minutes over one game, or for ever.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
            pool.shutdown()


def _pool(job: Job, jobs: int) -> Executor:
    """A kernel lets go of the interpreter lock, so threads will do, and they start at once."""
    if job.is_compiled:
        return ThreadPoolExecutor(jobs)
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not get into the result.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Otherwise a worker whose parent was killed would wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
