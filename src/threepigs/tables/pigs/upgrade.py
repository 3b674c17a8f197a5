"""Pigs stored in database 3, IndexedDB 2 or an all-games file of format 1.

Such a pig has a list of `games`. It was given its houses only when a page asked, and named each by
its order in the game, so it may be owed some by the games that it has yet to finish.
"""

from contextlib import suppress

from threepigs.engine import Json
from threepigs.tables.errors import Damaged, Missing, Raced
from threepigs.tables.history import History
from threepigs.tables.pigs import village
from threepigs.tables.steps import Step
from threepigs.tables.store import Store, StoredPig

_PAGE, _ALL = 500, 10**9


async def all_pigs(store: Store, history: History) -> None:
    old, after = list[str](), ""
    while page := await store.all_pigs(after, _PAGE):
        old += [it.id for it in page if "games" in it.pig]
        after = page[-1].id
    await some_pigs(store, history, old)


async def some_pigs(store: Store, history: History, pig_ids: list[str]) -> None:
    """Safe to repeat, and while the games go on."""
    tables = await _unfinished(store) if pig_ids else {}
    for pig_id in pig_ids:
        built = []
        for table_id in tables.get(pig_id, ()):
            with suppress(Missing, Damaged):
                built += _built(await history.all_steps(table_id), pig_id)
        while (stored := await store.pig(pig_id)) and "games" in stored.pig:
            with suppress(Raced):
                await store.put_pig(_upgraded(stored, built))


def _upgraded(stored: StoredPig, built: list[tuple[str, Json]]) -> StoredPig:
    pig = {name: it for name, it in stored.pig.items() if name != "games"}
    known = {house["id"] for house in pig["houses"]}
    owed = [house for old_id, house in built if old_id not in known]
    return stored.revised({**pig, "houses": village.with_houses(pig["houses"], owed)})


def _built(steps: list[Step], pig_id: str) -> list[tuple[str, Json]]:
    """Each house with the id that it would have had."""
    houses = village.after([], steps, pig_id)
    return [(f"{house['id'][:12]}-{number}", house) for number, house in enumerate(houses)]


async def _unfinished(store: Store) -> dict[str, list[str]]:
    """By the pigs that sit at them."""
    found: dict[str, list[str]] = {}
    for table in await store.summaries(False, None, _ALL, 0):
        for own in (seat["own"] for seat in table["seats"] if "own" in seat):
            found.setdefault(own, []).append(table["id"])
    return found
