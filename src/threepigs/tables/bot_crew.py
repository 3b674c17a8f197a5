"""The threads that move bots, in lanes, so that no table waits behind a slower kind."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random
from threading import Thread, local
from typing import TypeAlias

from threepigs import bots
from threepigs.bots.compiled import Unavailable
from threepigs.tables.bot_queue import BotQueue
from threepigs.tables.engines import Engines
from threepigs.tables.errors import Missing
from threepigs.tables.log import Entry
from threepigs.tables.table import Table
from threepigs.tables.thinker import Dismissed, Thinker
from threepigs.tables.visitors import Visitors

Decide: TypeAlias = Callable[[Table], Entry | None]

_QUICK_LEVELS = ("random", "easy")
"""These choose in less time than it takes to ask another process."""
_THREADS = {
    "quick": 4,
    **{level: min(4, os.cpu_count() or 1) for level in bots.LEVELS if level not in _QUICK_LEVELS},
    "unattended": 1,
}

_log = logging.getLogger(__name__)


class BotCrew:
    """Tables of bots alone would take all the time there is, so they share a single thread."""

    def __init__(
        self,
        change: Callable[[str, Decide], Table],
        rng: Random,
        engines: Engines,
        visitors: Visitors,
    ) -> None:
        self._engines = engines
        self._change = change
        self._rng = rng
        self._visitors = visitors
        self._threads = {**_THREADS, **{_own_lane(name): 1 for name in visitors.names}}
        self._lanes = {lane: BotQueue(self._move) for lane in self._threads}
        self._mine = local()

    def call(self, table: Table) -> None:
        if table.due_bot:
            self._lanes[self._lane_of(table)].add(table.id)

    def look_at(self, table_id: str) -> None:
        """As `call`, for a table that has yet to be read."""
        if not any(table_id in queue for queue in self._lanes.values()):
            self._lanes["quick"].add(table_id)

    def waiting(self) -> int:
        return sum(map(len, self._lanes.values()))

    @contextmanager
    def working(self) -> Iterator[None]:
        crew = [(lane, Thinker()) for lane, count in self._threads.items() for _ in range(count)]
        threads = [Thread(target=self._work, args=member, daemon=True) for member in crew]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            for lane, thinker in crew:
                self._lanes[lane].close()
                thinker.dismiss()
            for thread in threads:
                thread.join()

    def _work(self, lane: str, thinker: Thinker) -> None:
        self._mine.lane, self._mine.thinker = lane, thinker
        self._lanes[lane].work()

    def _move(self, table_id: str) -> None:
        with suppress(Missing, Dismissed):
            self._change(table_id, self._decide)

    def _decide(self, table: Table) -> Entry | None:
        level, game = table.due_bot, table.state.game.name
        if level is None or self._lane_of(table) != self._mine.lane:
            self.call(table)
            return None
        if level not in (*bots.levels(game), *self._visitors.names):
            return _replacement(table)
        # Waiting here would hold up the lane's other games. A sweep brings the table back.
        if level == bots.COMPILED_LEVEL and self._engines.readiness(game) != "ready":
            return None
        move = self._choose(level, table)
        return Entry("move", table.to_move, move) if move else _replacement(table)

    def _choose(self, level: str, table: Table) -> str | None:
        seed = self._rng.getrandbits(64)
        thinker: Thinker = self._mine.thinker
        if level in _QUICK_LEVELS:
            return str(bots.bot(level, seed).choose(table.state))
        if level in self._visitors.names:
            return self._visitors.choose(table, seed, thinker)
        try:
            return thinker.choose(level, seed, table.state)
        except Unavailable as error:
            _log.error("%s", error)
            return None

    def _lane_of(self, table: Table) -> str:
        level = str(table.due_bot)
        if not any(chair.is_person for chair in table.chairs):
            return "unattended"
        if level in self._visitors.names:
            return _own_lane(level)
        return level if level in bots.LEVELS and level in _THREADS else "quick"


def _own_lane(visitor: str) -> str:
    return f"visitor {visitor}"


def _replacement(table: Table) -> Entry:
    """The due bot cannot play here, so its seat changes hands, in the log for all to see."""
    seat = table.to_move
    assert seat is not None
    level = [it for it in bots.levels(table.state.game.name) if it != bots.COMPILED_LEVEL][-1]
    told = "The bot %r cannot play at table %.6s..., so %r takes its seat."
    _log.warning(told, table.due_bot, table.id, level)
    return Entry("seat", seat, chair=replace(table.chairs[seat], bot=level))
