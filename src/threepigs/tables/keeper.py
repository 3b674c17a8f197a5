"""The one way a table changes: decided, stored, and only then told."""

import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from random import Random
from threading import Event, Thread

from threepigs.engine import CHANCE
from threepigs.tables.bot_crew import BotCrew, Decide
from threepigs.tables.database import FAILURES, reason
from threepigs.tables.engines import Engines
from threepigs.tables.log import Entry
from threepigs.tables.neighbours import Neighbours
from threepigs.tables.recent import Recent
from threepigs.tables.scribe import Raced
from threepigs.tables.steps import Step
from threepigs.tables.store import Store
from threepigs.tables.table import Table
from threepigs.tables.visitors import Visitors
from threepigs.tables.watchers import Watchers

_SWEEP_SECONDS = 1
_OVERDUE_SECONDS = 2
"""How long a bot's move is left to the process that made it due."""

_log = logging.getLogger(__name__)


class Keeper:
    """Safe to call from any thread, and beside other processes on the same database."""

    def __init__(self, store: Store, rng: Random, visitors: Visitors) -> None:
        self._store = store
        self._rng = rng
        self.recent = Recent(store)
        self.engines = Engines()
        self.bots = BotCrew(self.change, rng, self.engines, visitors)
        self.watchers = Watchers()
        self._neighbours = Neighbours(store.database, self.watchers)
        self.company = self._neighbours.company

    def create(self, start: Table, moves: Sequence[Entry]) -> Table:
        table = start.after(moves)
        drawn = self._chance(table)
        table = drawn[-1].table if drawn else table
        self._store.create(start, [*moves, *(step.entry for step in drawn)], table)
        self.recent.keep(table)
        self.bots.call(table)
        return table

    def change(self, table_id: str, decide: Decide) -> Table:
        """Add the entry that `decide` gives, if any, together with the chance that it sets off.

        If another writer gets there first, `decide` is asked again about the newer table.
        """
        while True:
            table = self.recent.latest(table_id)
            entry = decide(table)
            if entry is None:
                return table
            try:
                return self.add(table, entry).result().table
            except Raced:
                continue

    def add(self, table: Table, entry: Entry) -> Future[Step]:
        """One try at `change`, which does not block. It gives the last step, or raises `Raced`."""
        first = Step(table, entry)
        steps = [first, *self._chance(first.table)]
        told: Future[Step] = Future()
        told.set_running_or_notify_cancel()

        def tell(stored: Future[None]) -> None:
            try:
                stored.result()
                self._tell(steps)
            except Exception as error:
                told.set_exception(error)
            else:
                told.set_result(steps[-1])

        self._store.append(steps).add_done_callback(tell)
        return told

    def delete(self, table_id: str) -> None:
        self._store.delete(table_id)
        self.recent.forget(table_id)
        self.watchers.tell(table_id, None)
        self._neighbours.tell(table_id, None)

    def sweep(self, overdue_seconds: float = 0) -> None:
        """Pick up what an earlier run, or another process, did or left undone."""
        self.recent.forget_idle()
        for table_id in self._store.with_bots_due(time.time() - overdue_seconds):
            self.bots.look_at(table_id)
        watched = self.watchers.watched()
        seqs = self._store.seqs(watched)
        for table_id in watched:
            self.watchers.tell(table_id, seqs.get(table_id))

    @contextmanager
    def working(self) -> Iterator[None]:
        """Move bots, sweep and hear from other processes, on threads, until the block ends."""
        done = Event()
        sweeper = Thread(target=self._keep_sweeping, args=(done,), daemon=True)
        with self._neighbours.connected(), self.bots.working():
            sweeper.start()
            try:
                yield
            finally:
                done.set()
                sweeper.join()

    def _keep_sweeping(self, done: Event) -> None:
        overdue_seconds = 0
        while not done.is_set():
            try:
                self.sweep(overdue_seconds)
            except FAILURES as error:
                _log.error("The database failed: %s.", reason(error))
            except Exception:
                _log.exception("A sweep failed; trying again.")
            overdue_seconds = _OVERDUE_SECONDS
            done.wait(_SWEEP_SECONDS)

    def _chance(self, table: Table) -> list[Step]:
        """What chance does until a player is to move."""
        steps = []
        while table.to_move == CHANCE:
            steps.append(Step(table, Entry("move", CHANCE, str(table.state.draw(self._rng)))))
            table = steps[-1].table
        return steps

    def _tell(self, steps: Sequence[Step]) -> None:
        table = steps[-1].table
        self.recent.keep(table)
        self.watchers.tell(table.id, table.seq, steps)
        self._neighbours.tell(table.id, table.seq)
        self.bots.call(table)
