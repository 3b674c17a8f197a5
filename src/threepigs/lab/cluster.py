"""Sharing a job out among the workers of a Dask cluster."""

import pickle
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from dataclasses import dataclass

from threepigs.lab import remote
from threepigs.lab.batches import IN_HAND, Batch, Dealer, Job
from threepigs.lab.errors import RunFailed
from threepigs.lab.scheduler import Scheduler, was_dropped

_BATCH_SECONDS = 0.5
"""Longer than on one machine, since one scheduler hands out every worker's batches."""
_CHECK_SECONDS = 0.25
_QUIET_SECONDS = 3
"""A shorter wait than this needs no explaining."""
_SECONDS_FOR_A_FIRST_WORKER = 30
_SECONDS_FOR_ANOTHER_WORKER = 120
_MOST_TRIES = 10
"""Dask itself tries a batch on several workers before it gives up, so this is many deaths."""


@dataclass
class _SentBatch:
    numbers: range
    workers: frozenset[str]
    answer: Future[bytes]
    tries: int


class Cluster:
    """Only a worker that has shown that it plays as this machine would is given games."""

    def __init__(self, scheduler: Scheduler, job: Job, tell: Callable[[str], None]) -> None:
        self._scheduler, self._job, self._tell = scheduler, job, tell
        self._checks: dict[str, Future[bytes]] = {}
        self._ready: dict[str, int] = {}
        """Each fit worker's number of threads."""
        self._unfit: dict[str, str] = {}
        self._told: set[str] = set()
        self._next_check = 0.0

    def get_ready(self) -> None:
        """Wait for a first fit worker, which may have a kernel to compile."""
        self._wait_for_a_worker(_SECONDS_FOR_A_FIRST_WORKER, first=True)

    def batches(self, games: int) -> Generator[Batch, None, None]:
        """Play games 0, 1, 2 and so on, in order and with no gaps."""
        dealer = Dealer(games, _BATCH_SECONDS)
        waiting: deque[_SentBatch] = deque()
        while waiting or dealer.left:
            if time.monotonic() >= self._next_check:
                self._wait_for_a_worker(_SECONDS_FOR_ANOTHER_WORKER)
                waiting = deque(map(self._sent_again_if_lost, waiting))
            while len(waiting) < IN_HAND * sum(self._ready.values()) and dealer.left:
                waiting.append(self._send(dealer.take()))
            answer = waiting[0].answer
            if not wait([answer], _CHECK_SECONDS).done:
                continue
            if was_dropped(answer):
                self._next_check = 0
            elif isinstance(error := answer.exception(), remote.Unfit):
                raise RunFailed(f"A worker was replaced by one that {error}.")
            else:
                batch: Batch = pickle.loads(waiting.popleft().answer.result())
                dealer.pace(batch)
                yield batch

    def _send(self, numbers: range, tries: int = 1) -> _SentBatch:
        workers = frozenset(self._ready)
        answer = self._scheduler.ask(remote.request(self._job, numbers), workers)
        return _SentBatch(numbers, workers, answer, tries)

    def _sent_again_if_lost(self, sent: _SentBatch) -> _SentBatch:
        """Dask moves a dead worker's batch by itself, but only to those that it was meant for."""
        if not sent.answer.done() and sent.workers.isdisjoint(self._ready):
            sent.answer.cancel()
        elif not was_dropped(sent.answer):
            return sent
        if sent.tries == _MOST_TRIES:
            raise RunFailed(
                f"Workers keep dying at game {sent.numbers.start + 1:,} or soon after;"
                " their logs may say why."
            )
        return self._send(sent.numbers, sent.tries + 1)

    def _wait_for_a_worker(self, patience: float, *, first: bool = False) -> None:
        address, started = self._scheduler.address, time.monotonic()
        last_hope = started
        self._check_workers()
        while not self._ready:
            now = time.monotonic()
            if self._checks:
                last_hope = now
            elif self._unfit and (first or now - last_hope >= patience):
                worker, excuse = next(iter(self._unfit.items()))
                raise RunFailed(f"No worker can play: the one at {worker} {excuse}.")
            elif now - last_hope >= patience:
                raise RunFailed(
                    f"The scheduler at {address} has no workers;"
                    f' start some with "dask worker {address}".'
                )
            if now - started >= _QUIET_SECONDS:
                self._tell_once(self._reason_to_wait(patience))
            time.sleep(_CHECK_SECONDS / 5)
            self._check_workers()
        for worker, excuse in self._unfit.items():
            self._tell_once(f"Leaving out the worker at {worker}, which {excuse}.")

    def _reason_to_wait(self, patience: float) -> str:
        if not self._checks:
            return f"Waiting up to {patience} seconds for a worker to join."
        if self._job.is_compiled:
            return "Waiting for the workers; those with Numba may compile for a minute or so, once."
        return "Waiting for a worker to be free."

    def _check_workers(self) -> None:
        present = self._scheduler.workers()
        for worker in self._checks.keys() - present:
            self._checks.pop(worker).cancel()
        self._ready = {it: present[it] for it in self._ready if it in present}
        self._unfit = {it: excuse for it, excuse in self._unfit.items() if it in present}
        for worker in present.keys() - self._ready - self._unfit.keys():
            check = self._checks.get(worker)
            if check is None or was_dropped(check):
                self._checks[worker] = self._scheduler.ask(remote.request(self._job), [worker])
            elif check.done():
                if error := self._checks.pop(worker).exception():
                    self._unfit[worker] = remote.excuse(error)
                else:
                    self._ready[worker] = present[worker]
        self._next_check = time.monotonic() + _CHECK_SECONDS

    def _tell_once(self, news: str) -> None:
        if news not in self._told:
            self._told.add(news)
            self._tell(news)
