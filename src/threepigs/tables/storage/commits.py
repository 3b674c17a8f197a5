"""The one way a table changes: decided, stored, and only then told."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from threepigs.engine import CHANCE, IllegalMove
from threepigs.tables.errors import Raced, Refused
from threepigs.tables.live.relay import Relay
from threepigs.tables.live.subscriptions import Subscriptions
from threepigs.tables.model.log import Entry
from threepigs.tables.model.steps import Step, retraced
from threepigs.tables.model.table import MOST_MOVES, Table
from threepigs.tables.pigs import rewards
from threepigs.tables.storage.cache import Cache
from threepigs.tables.storage.store import Store, StoredPig

Decide: TypeAlias = Callable[[Table], Awaitable[Entry | None]]


@dataclass(frozen=True)
class Commits:
    """Safe beside other processes on the same store."""

    store: Store
    cache: Cache
    subscriptions: Subscriptions
    relay: Relay
    rng: Random
    changed: Callable[[Table], None]
    storing: list[str] = field(default_factory=list)
    """The tables whose subscribers are about to be told."""

    async def create(
        self,
        start: Table,
        log: Sequence[Entry],
        table: Table,
        after: Table | None = None,
        updated: float | None = None,
    ) -> Table:
        """Store a new table, whose first entries lead from `start` to `table`.

        If it is the rematch of `after`, that one's log says so in the same commit. Raises `Raced`.
        """
        drawn = self._automatic(table)
        table = drawn[-1].table if drawn else table
        link = Step(after, Entry("rematch", rematch=start.id)) if after else None
        await self.store.create(
            start, [*log, *(it.entry for it in drawn)], table, link.table if link else None, updated
        )
        if link:
            self._stored([link])
        self.cache.keep(table)
        self.changed(table)
        return table

    async def change(self, table_id: str, decide: Decide) -> Table:
        """Add the entry that `decide` gives, if any. If outraced, ask it about the newer table."""
        # What is in memory may be out of date. The store would refuse an entry that followed from
        # it, so that is safe to try, but any other answer must come from the latest table.
        if kept := self.cache.kept(table_id):
            with suppress(Refused, IllegalMove, Raced):
                if entry := await decide(kept):
                    return await self.add(kept, entry)
        while True:
            table = await self.cache.latest(table_id)
            with suppress(Raced):
                entry = await decide(table)
                return await self.add(table, entry) if entry else table

    async def add(self, table: Table, entry: Entry) -> Table:
        """Store an entry with the chance that it sets off, and what they earn for the pigs.

        Raises `Raced`.
        """
        steps = [Step(table, entry)]
        steps += self._automatic(steps[-1].table)
        return await self._append(steps, await rewards.earned(self.store, steps))

    async def catch_up(self, table: Table, played: Sequence[Entry], updated: float) -> Table:
        """Store entries that were played elsewhere, and earned their houses there."""
        steps = retraced(table, played)
        return await self._append(steps + self._automatic(steps[-1].table), (), updated)

    async def delete(self, table_id: str) -> None:
        await self.store.delete(table_id)
        self.cache.forget(table_id)
        self._tell(table_id, None, ())

    async def _append(
        self, steps: Sequence[Step], pigs: Sequence[StoredPig], updated: float | None = None
    ) -> Table:
        table = steps[-1].table
        self.storing.append(table.id)
        try:
            await self.store.append([step.entry for step in steps], table, pigs, updated)
        finally:
            self.storing.remove(table.id)
        self._stored(steps)
        return table

    def _automatic(self, table: Table) -> list[Step]:
        """What chance does until a player is to move, and the end of a game that is too long."""
        steps = []
        while table.to_move == CHANCE and table.moves < MOST_MOVES:
            steps.append(Step(table, Entry("move", CHANCE, str(table.state.draw(self.rng)))))
            table = steps[-1].table
        if table.moves >= MOST_MOVES and not table.over:
            steps.append(Step(table, Entry("finish")))
        return steps

    def _stored(self, steps: Sequence[Step]) -> None:
        table = steps[-1].table
        self.cache.keep(table)
        self._tell(table.id, table.seq, steps)
        self.changed(table)

    def _tell(self, table_id: str, seq: int | None, steps: Sequence[Step]) -> None:
        self.subscriptions.tell(table_id, seq, steps)
        self.relay.publish({"table": table_id, "seq": seq})
