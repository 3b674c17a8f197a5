"""What a device can do with its pigs, and the owner with everyone's."""

import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from threepigs.engine import Json
from threepigs.tables.auth import Caller
from threepigs.tables.errors import Damaged, Missing, Raced
from threepigs.tables.pigs import earlier, ownership, pig, upgrade, village
from threepigs.tables.service import TableService
from threepigs.tables.storage.store import Store, StoredPig

MOST_TO_A_DEVICE = 100


@dataclass(frozen=True)
class Pigs:
    service: TableService
    caller: Caller

    @property
    def _store(self) -> Store:
        return self.service.store

    async def listed(self, limit: int, offset: int) -> list[Json]:
        found = await self._store.pigs(ownership.devices_of(self.caller), limit, offset)
        return [it.pig for it in found]

    async def make(self, choices: Json, tokens: Mapping[str, str] = {}) -> Json:
        """A device's first pig is given what was built at the tables that it has `tokens` for."""
        new = pig.with_choices(pig.new(secrets.token_hex(12)), choices)
        if tokens and not await self.listed(1, 0):
            new["houses"] = await self._built_before(tokens, new["colour"])
        await self._store.put_pig(self._first_revision(new), MOST_TO_A_DEVICE)
        return new

    async def choose(self, pig_id: str, choices: Json) -> Json:
        return await self._change_own(pig_id, lambda it: pig.with_choices(it, choices))

    async def delete(self, pig_id: str) -> None:
        await ownership.own(self._store, self.caller, pig_id)
        await self._store.delete_pig(pig_id)

    async def change_house(
        self, pig_id: str, house_id: str, plot: int | None, looks: Mapping[str, int] | None
    ) -> Json:
        def change(own: Json) -> Json:
            houses = village.moved(own["houses"], house_id, plot)
            return {
                **own,
                "houses": village.with_looks(houses, house_id, looks) if looks else houses,
            }

        return await self._change_own(pig_id, change)

    async def build(self, pig_id: str, house: Json) -> Json:
        return await self._change_own(
            pig_id, lambda it: {**it, "houses": village.with_handmade(it["houses"], house)}
        )

    async def exported(self, after: str, limit: int) -> list[Json]:
        self.caller.must_own()
        return [
            {"made": it.made, "is_own": ownership.is_own(self.caller, it), "pig": it.pig}
            for it in await self._store.all_pigs(after, limit)
        ]

    async def adopt(self, pig_id: str) -> Json:
        """The way back to a pig whose device has lost its key."""
        self.caller.must_own()
        device = ownership.devices_of(self.caller)[0]
        _, after = await self._change(pig_id, lambda it: it._replace(device=device))
        return after.pig

    async def take_in(self, theirs: Json) -> bool:
        """Says whether anything was new. A pig that is here already only gains houses and looks."""
        self.caller.must_own()
        with suppress(Raced):
            await self._store.put_pig(self._first_revision(theirs))
            if "games" in theirs:
                await upgrade.some_pigs(self._store, self.service.history, [theirs["id"]])
            return True

        def gain(ours: StoredPig) -> StoredPig:
            houses = village.with_houses(ours.pig["houses"], theirs["houses"])
            return ours._replace(pig={**ours.pig, "houses": houses})

        before, after = await self._change(theirs["id"], gain)
        return after != before

    async def _built_before(self, tokens: Mapping[str, str], colour: int) -> list[Json]:
        tables = {}
        for table_id, token in tokens.items():
            with suppress(Missing, Damaged):
                table, device = await self.service.table(table_id), self.service.caller(token)
                tables[table_id] = earlier.likeliest_seat(table, device, colour)
        found = await earlier.built(self.service.history, tables)
        return village.with_houses([], [it.house for it in found])

    def _first_revision(self, new: Json) -> StoredPig:
        return StoredPig(new["id"], ownership.devices_of(self.caller)[0], time.time(), 1, new)

    async def _change_own(self, pig_id: str, change: Callable[[Json], Json]) -> Json:
        await ownership.own(self._store, self.caller, pig_id)
        _, after = await self._change(pig_id, lambda it: it._replace(pig=change(it.pig)))
        return after.pig

    async def _change(
        self, pig_id: str, change: Callable[[StoredPig], StoredPig]
    ) -> tuple[StoredPig, StoredPig]:
        while before := await ownership.find(self._store, pig_id):
            after = change(before)
            with suppress(Raced):
                if after != before:
                    await self._store.put_pig(after.revised(after.pig))
                return before, after
        raise Missing("no_pig")
