"""Games carried from another store."""

import asyncio
import json

import pytest

from threepigs import records
from threepigs.tables import transfer
from threepigs.tables.bot_turns import BotRunner
from threepigs.tables.coaching import Coach
from threepigs.tables.errors import Invalid
from threepigs.tables.memory_store import MemoryStore
from threepigs.tables.relay import Relay
from threepigs.tables.service import TableService

GAME = {"id": "a" * 24, "updated": "2026-01-02T03:04:05.000+00:00", "settings": {"hints": [0]}}
ONE, TWO, OTHER = "roll\ndie 1\n", "roll\ndie 1\nroll\ndie 2\n", "roll\ndie 2\n"
STOPPED = f"stopped: true\n{ONE}"


def carried(moves=ONE, **changed):
    return transfer.read(json.dumps({**GAME, "record": f"game: race\n{moves}", **changed}))


@pytest.mark.parametrize(
    ("arriving", "kept"),
    [
        ([ONE, ONE], [ONE]),
        ([ONE, TWO], [TWO]),
        ([TWO, ONE], [TWO]),
        ([ONE, STOPPED], [STOPPED]),
        ([TWO, STOPPED], [TWO, STOPPED]),
        ([ONE, OTHER, f"{OTHER}roll\ndie 1 "], [ONE, f"{OTHER}roll\ndie 1"]),
        ([ONE, f"players: 3\n{ONE}"], [ONE, f"players: 3\n{ONE}"]),
        ([ONE, TWO.replace("roll\ndie 2", "roll by easy\ndie 2")], [f"{ONE}roll by easy\ndie 2"]),
    ],
)
def test_nothing_is_lost_and_nothing_is_added_twice(arriving, kept):
    async def load_twice():
        service = TableService(MemoryStore(), BotRunner(), Coach(), Relay(), owner_key="key")
        news = [await transfer.take_in(service, carried(it)) for it in arriving * 2]
        listed = await service.store.summaries(None, None, 9, 0)
        return news, [(await transfer.exported(service, it["id"]))["record"] for it in listed]

    news, found = asyncio.run(load_twice())
    assert news[0]
    assert not any(news[len(arriving) :])
    assert sorted(found) == sorted(records.write(carried(it).record) for it in kept)


@pytest.mark.parametrize(
    "changed",
    [
        {"id": "../x"},
        {"updated": "yesterday"},
        {"updated": "9999-12-31"},
        {"settings": []},
        {"settings": {"hints": [2]}},
        {"settings": {"hints": 0}},
        {"settings": {"guided": "yes"}},
        {"settings": {"classroom": 3}},
        {"record": 1},
    ],
)
def test_anything_but_an_exported_game_is_refused(changed):
    with pytest.raises(Invalid, match="not a game as threepigs saves one"):
        carried(**changed)
