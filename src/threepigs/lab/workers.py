"""Sharing a job out among this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)

from threepigs._interrupts import ENDINGS, interrupts_held
from threepigs.lab.batches import IN_HAND, Batch, Dealer, Job
from threepigs.lab.errors import RunFailed

_BATCH_SECONDS = 0.1
"""Long enough to hide the cost of handing a batch over, and short enough to stop promptly."""
_SECONDS_TO_STOP = 2
_MOST_ON_WINDOWS = 61


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def batches(job: Job, jobs: int) -> Generator[Batch, None, None]:
    """Play games 0, 1, 2 and so on, in order and with no gaps. Closing this ends the workers."""
    jobs = min(jobs, job.games, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    dealer = Dealer(job.games, _BATCH_SECONDS)
    try:
        yield from _here(job, dealer) if jobs == 1 else _shared(job, dealer, jobs)
    except BrokenExecutor:
        raise RunFailed(
            "A process was ended before its games were; unless a bot crashed it, try fewer jobs."
        ) from None
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise RunFailed(f"Cannot start {jobs} processes: {reason}; try fewer jobs.") from None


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
            # None is cancelled: before Python 3.12, a pool that then breaks prints a traceback.
            if wait(waiting, _SECONDS_TO_STOP).not_done:
                # A bot may think for minutes over one game, or for ever.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
            pool.shutdown()


def _pool(job: Job, jobs: int) -> Executor:
    """A kernel lets go of the interpreter lock, so threads will do, and they start at once."""
    if job.is_compiled:
        return ThreadPoolExecutor(jobs)
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    # A terminal or a job queue signals the whole group, and the parent has games to count first.
    for ending in ENDINGS:
        signal.signal(ending, signal.SIG_IGN)
    # What a bot prints must not get into the result.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Otherwise a worker whose parent was killed would wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
