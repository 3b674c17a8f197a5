"""Looking back through a table's log."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from threepigs import records
from threepigs.engine import Json
from threepigs.tables.errors import Missing
from threepigs.tables.model.log import Entry, standing_moves
from threepigs.tables.model.recording import record_of
from threepigs.tables.model.steps import Step, retraced
from threepigs.tables.model.table import Table
from threepigs.tables.storage.store import Store

T = TypeVar("T")


class Offload(Protocol):
    """Runs work that grows with a game's length. A server passes `asyncio.to_thread`."""

    def __call__(self, work: Callable[..., T], /, *arguments: Any) -> Awaitable[T]: ...


async def inline(work: Callable[..., T], /, *arguments: Any) -> T:
    return work(*arguments)


class History:
    """A method that takes a table, which has been read already, sees no further than it."""

    def __init__(self, store: Store, offload: Offload) -> None:
        self._store = store
        self._offload = offload

    async def caught_up(self, table: Table, seq: int) -> Table:
        """The same table at a later `seq`, which its log has reached."""
        if seq == table.seq:
            return table
        return await self._offload(table.after, await self._store.entries(table.id, table.seq, seq))

    async def since(self, table: Table, seq: int, most: int) -> tuple[Table, list[Step]]:
        """The table as it was, and some steps after that. If it is not yet that far, as it is."""
        if seq >= table.seq:
            return table, []
        until = min(table.seq, seq + most)
        while table.checkpoint and table.seq > seq:
            table = table.checkpoint
        log, skipped = await self._store.entries(table.id, table.seq, until), seq - table.seq
        table = table.after(log[:skipped])
        return table, retraced(table, log[skipped:])

    async def entry_after(self, table: Table, seq: int) -> Entry | None:
        if not 0 <= seq < table.seq:
            return None
        return (await self._store.entries(table.id, seq, seq + 1))[0]

    async def steps(self, table: Table, until: int) -> list[Step]:
        """Each entry after this table's, as far as a `seq` that the log has reached."""
        return retraced(table, await self._store.entries(table.id, table.seq, until))

    async def all_steps(self, table_id: str) -> list[Step]:
        start, log = await self._start_and_log(table_id)
        return await self._offload(retraced, start, log)

    async def first_moves(self, table: Table, count: int) -> list[Entry]:
        if not 0 <= count <= table.moves:
            raise Missing("no_move", moves=table.moves)
        return standing_moves(await self._store.entries(table.id, 0, table.seq))[:count]

    async def move(self, table: Table, number: int) -> Json:
        """The position after that many of the game's moves, and the move that led to it."""
        moves, start = await self.first_moves(table, number), await self._store.start(table.id)
        state = (await self._offload(start.after, moves[:-1])).state
        if not moves:
            return {"number": 0, "move": None, "seat": None, "events": [], "view": state.view()}
        move = state.game.parse(str(moves[-1].move))
        after, events = state.step(move)
        return {
            "number": number,
            "move": move.view(),
            "seat": state.to_move,
            "events": events,
            "view": after.view(),
        }

    async def record(self, table: Table) -> records.Record:
        return await self.record_of(table.id, table.seq)

    async def record_of(self, table_id: str, seq: int | None = None) -> records.Record:
        """By default as far as the log has come. It replays nothing."""
        return await self._offload(record_of, *await self._start_and_log(table_id, seq))

    async def _start_and_log(
        self, table_id: str, seq: int | None = None
    ) -> tuple[Table, list[Entry]]:
        if seq is None:
            seq = (await self._store.seqs([table_id])).get(table_id, 0)
        return await self._store.start(table_id), await self._store.entries(table_id, 0, seq)
