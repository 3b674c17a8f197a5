"""What can be done with pigs, and by whom: the device that made one, and the owner."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from threepigs.engine import Json
from threepigs.tables.auth import Caller
from threepigs.tables.errors import Conflict, Missing, Raced
from threepigs.tables.pigs import matching, pig, village
from threepigs.tables.service import TableService
from threepigs.tables.store import StoredPig

_MOST_TO_A_DEVICE = 100
_GAMES_KEPT = 50
"""The finished games that a pig knows it has counted, so that none moves its robot twice."""


@dataclass(frozen=True)
class Pigs:
    service: TableService
    caller: Caller

    @property
    def _device(self) -> str:
        if self.caller.digest is None:
            raise self.caller.unknown()
        return self.caller.digest

    async def listed(self, limit: int, offset: int) -> list[Json]:
        device = None if self.caller.is_owner else self._device
        return [it.pig for it in await self.service.store.pigs(device, limit, offset)]

    async def make(self, choices: Json) -> Json:
        if await self.service.store.pigs(self._device, 1, _MOST_TO_A_DEVICE - 1):
            raise Conflict("too_many_pigs", limit=_MOST_TO_A_DEVICE)
        return await self._add(pig.with_choices(pig.new(secrets.token_hex(12)), choices))

    async def choose(self, pig_id: str, choices: Json) -> Json:
        return await self._change(pig_id, lambda it: pig.with_choices(it, choices))

    async def delete(self, pig_id: str) -> None:
        await self._own(pig_id)
        await self.service.store.delete_pig(pig_id)

    async def move_house(self, pig_id: str, house_id: str, plot: int) -> Json:
        return await self._change(
            pig_id, lambda it: {**it, "houses": village.moved(it["houses"], house_id, plot)}
        )

    async def remember(self, pig_id: str, table_id: str) -> Json:
        """Take in what is new of a game, finished or not, at which the pig has a seat."""
        await self._own(pig_id)
        table = await self.service.table(table_id)
        seat = next((n for n, it in enumerate(table.seats) if it.own == pig_id), None)
        if seat is None:
            raise Conflict("not_at_table")
        record = await self.service.history.record(table)
        houses = await self.service.offload(village.finished_in, record, table_id, seat)
        game, bots = record.game.name, [it.own_bot for it in table.seats]
        winners = table.state.winners()

        def change(it: Json) -> Json:
            it = {**it, "houses": village.with_houses(it["houses"], houses)}
            is_new = game in matching.GAMES and table_id not in it["games"]
            if step := is_new and matching.next_robot(bots, winners, seat, it["beyond"][game]):
                it["robots"] = {**it["robots"], game: step[0]}
                it["beyond"] = {**it["beyond"], game: step[1]}
                it["games"] = [*it["games"], table_id][-_GAMES_KEPT:]
            return it

        return await self._change(pig_id, change)

    async def take_in(self, theirs: Json) -> bool:
        """Says whether anything was new. A pig that is here already only gains houses."""
        self.caller.must_own()
        with suppress(Raced):
            await self._add(theirs)
            return True
        before = len((await self._own(theirs["id"])).pig["houses"])
        after = await self._change(
            theirs["id"],
            lambda it: {**it, "houses": village.with_houses(it["houses"], theirs["houses"])},
        )
        return len(after["houses"]) > before

    async def _add(self, new: Json) -> Json:
        await self.service.store.put_pig(StoredPig(new["id"], self._device, time.time(), 1, new))
        return new

    async def _own(self, pig_id: str) -> StoredPig:
        device = self._device
        found = await self.service.store.pig(pig_id) if pig.is_id(pig_id) else None
        if not found or not (self.caller.is_owner or found.device == device):
            raise Missing("no_pig")
        return found

    async def _change(self, pig_id: str, change: Callable[[Json], Json]) -> Json:
        while True:
            before = await self._own(pig_id)
            after = before._replace(revision=before.revision + 1, pig=change(before.pig))
            with suppress(Raced):
                if after.pig != before.pig:
                    await self.service.store.put_pig(after)
                return after.pig
