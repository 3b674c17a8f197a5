"""Pigs stored in database 3, IndexedDB 2 or an all-games file of format 1.

Such a pig has a list of `games`. It was given its houses only when a page asked, and named each by
its order in the game, so its games may owe it some.
"""

from collections.abc import Sequence
from contextlib import suppress

from threepigs.tables.errors import Raced
from threepigs.tables.pigs import earlier, village
from threepigs.tables.storage.history import History
from threepigs.tables.storage.store import Store, StoredPig

_PAGE, _ALL = 500, 10**9


async def all_pigs(store: Store, history: History) -> None:
    old, after = list[str](), ""
    while page := await store.all_pigs(after, _PAGE):
        old += [it.id for it in page if "games" in it.pig]
        after = page[-1].id
    await some_pigs(store, history, old)


async def some_pigs(store: Store, history: History, pig_ids: Sequence[str]) -> None:
    """Safe to repeat, and while the games go on."""
    tables: dict[str, list[str]] = {}
    for table in reversed(await store.summaries(None, None, _ALL, 0) if pig_ids else []):
        for own in (seat["own"] for seat in table["seats"] if "own" in seat):
            tables.setdefault(own, []).append(table["id"])
    for pig_id in pig_ids:
        built = await earlier.built(
            history, dict.fromkeys(tables.get(pig_id, []), village.seat_of(pig_id))
        )
        while (stored := await store.pig(pig_id)) and "games" in stored.pig:
            with suppress(Raced):
                await store.put_pig(_upgraded(stored, built))


def _upgraded(stored: StoredPig, built: Sequence[earlier.Built]) -> StoredPig:
    pig = {name: it for name, it in stored.pig.items() if name != "games"}
    known = {house["id"] for house in pig["houses"]}
    owed = [it.house for it in built if known.isdisjoint(it.ids)]
    return stored.revised({**pig, "houses": village.with_houses(pig["houses"], owed)})
