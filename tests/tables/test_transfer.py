"""Games carried from another store."""

import asyncio
import json

import pytest

from support.blocking import on_loop
from support.memory_store import MemoryStore
from support.tables import in_memory, record_of, sit
from threepigs import records
from threepigs.tables import transfer
from threepigs.tables.auth import digest
from threepigs.tables.errors import Invalid
from threepigs.tables.live.relay import Relay
from threepigs.tables.model.table import MOST_MOVES
from threepigs.tables.service import TableService
from threepigs.tables.thinking.bot_turns import BotRunner
from threepigs.tables.thinking.coaching import Coach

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


def load(service, *games):
    return [on_loop(transfer.take_in, service.real, it) for it in games]


def saved(service):
    games = (on_loop(transfer.exported, service.real, it) for it in service.store.ids("", 9))
    return [transfer.read(json.dumps(it)) for it in games]


def test_two_devices_that_swap_files_end_with_each_version_once(service):
    other = in_memory()
    load(service, carried(ONE))
    load(other, carried(OTHER))
    mine, theirs = saved(service), saved(other)
    assert load(service, *theirs) + load(other, *mine) == [True, True]
    assert load(service, *saved(other)) + load(other, *saved(service)) == [False] * 4


def test_a_second_version_stored_in_database_3_is_known_again(service):
    load(service, carried(ONE), carried(OTHER, id=digest(GAME["id"])[:24]))
    assert load(service, carried(OTHER)) == [False]


def test_a_game_brought_up_to_date_has_the_date_of_its_last_move(service):
    later = "2026-02-03T04:05:06.000+00:00"
    load(service, carried(ONE), carried(TWO, updated=later))
    assert service.store.summary(GAME["id"])["updated"] == later


def test_one_file_loaded_in_two_tabs_at_once_is_one_game(service):
    async def load_at_once():
        return await asyncio.gather(*(transfer.take_in(service.real, carried()) for _ in "123"))

    assert sorted(on_loop(load_at_once)) == [False, False, True]


def test_a_stored_game_of_more_than_the_most_moves_loads_whole(service):
    record = record_of(*("roll", "dice wolf wolf window window window") * (MOST_MOVES // 2 + 1))
    load(service, carried(record=record))
    assert service.store.summary(GAME["id"])["moves"] == MOST_MOVES + 2


def test_the_list_to_save_misses_nothing_while_games_move(service):
    tables = [sit(service) for _ in range(7)]
    listed = []
    while page := service.store.ids(listed[-1] if listed else "", 2):
        listed += page
        table, host = tables[len(listed) % 7]
        service.finish(table.id, host, table.seq)
    assert listed == sorted(table.id for table, _ in tables)


def test_a_record_opened_twice_on_one_device_is_one_table(service):
    record = carried().record
    first, again, others, *nobodys = (
        service.open_record(record, device) for device in ("tablet", "tablet", "phone", None, None)
    )
    assert first == again
    assert len({first, others, *nobodys}) == len(service.store.ids("", 9)) == 4
    host = service.caller(again[1])
    service.rematch(first[0], host)
    service.delete(first[0], host)
    anew, _ = service.open_record(record, "tablet")
    assert service.store.place(anew).tables == [anew]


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
