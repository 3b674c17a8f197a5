"""Pigs stored in database 3, IndexedDB 2 or an all-games file of format 1.

Such a pig has a list of `games`. It was given its houses only when a page asked, and named each by
its order in the game, so its games may owe it some.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from threepigs.engine import Json
from threepigs.tables.errors import Damaged, Missing, Raced
from threepigs.tables.pigs import village
from threepigs.tables.storage.history import History
from threepigs.tables.storage.store import Store, StoredPig

_PAGE, _ALL = 500, 10**9


class _Built(NamedTuple):
    house: Json
    ids: set[str]
    """Every id that it may have been given, by each table that has the moves that built it."""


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
        built = await _built(history, pig_id, tables.get(pig_id, []))
        while (stored := await store.pig(pig_id)) and "games" in stored.pig:
            with suppress(Raced):
                await store.put_pig(_upgraded(stored, built))


async def _built(history: History, pig_id: str, table_ids: Sequence[str]) -> list[_Built]:
    by_moves: dict[object, _Built] = {}
    for table_id in table_ids:
        with suppress(Missing, Damaged):
            houses = village.after([], await history.all_steps(table_id), pig_id)
            record = await history.record_of(table_id)
            for number, house in enumerate(houses):
                moves = record.opening, record.moves[: int(house["id"].split("-")[1])]
                built = by_moves.setdefault(moves, _Built(house, set()))
                built.ids.update((house["id"], f"{table_id[:12]}-{number}"))
    return list(by_moves.values())


def _upgraded(stored: StoredPig, built: Sequence[_Built]) -> StoredPig:
    pig = {name: it for name, it in stored.pig.items() if name != "games"}
    known = {house["id"] for house in pig["houses"]}
    owed = [it.house for it in built if known.isdisjoint(it.ids)]
    return stored.revised({**pig, "houses": village.with_houses(pig["houses"], owed)})
