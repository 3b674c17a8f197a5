"""Stored, then told: across restarts, races and failures."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest

from support.tables import ANA, ANYONE, BOT, TWO_TILES, play, resume, sit, until
from threepigs.games import GAMES
from threepigs.tables.errors import Conflict, Missing
from threepigs.tables.model.log import Entry
from threepigs.tables.storage import cache
from threepigs.tables.storage.cache import IDLE_SECONDS


def test_a_restart_returns_to_the_same_table_and_the_same_owner(service, open_service):
    table, host = resume(service, *TWO_TILES, "buy straw door new")
    table = service.take_back(table.id, host, table.seq)
    key = service.owner_key(service.owner_code())
    again = open_service()
    assert again.table(table.id) == table
    assert again.caller(key).is_owner


def test_of_racing_moves_exactly_one_is_played(service, open_service):
    table, host = resume(service, *TWO_TILES[:2])
    services = [service, open_service()]

    def attempt(number, move):
        with suppress(Conflict):
            return services[number % 2].move(table.id, host, table.seq, str(move))

    moves = table.state.actions()
    with ThreadPoolExecutor(8) as pool:
        played = [table for table in pool.map(attempt, range(len(moves)), moves) if table]
    assert played == [open_service().table(table.id)]


def test_idle_tables_leave_memory(service, monkeypatch):
    (idle, _), (used, _), now = sit(service), sit(service), time.monotonic()
    monkeypatch.setattr(cache, "time", SimpleNamespace(monotonic=lambda: now + IDLE_SECONDS + 1))
    service.table(used.id)
    service.sweep()
    assert (service.cache.kept(idle.id), service.cache.kept(used.id)) == (None, used)
    assert service.table(idle.id) == idle


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_a_whole_game_that_replays(service, game):
    with service.running():
        table, _ = service.create(game, {}, [BOT._replace(bot="easy")] * 2, {}, ANYONE)
        table = until(service, table.id, lambda table: table.over)
    assert service.history.record(table).replay() == table.state


def test_a_bot_that_was_due_moves_after_a_restart(service, open_service):
    table, _ = sit(service, BOT, ANA)
    again = open_service()
    with again.running():
        assert until(again, table.id, lambda table: table.to_move == 1).moves > 0


def test_processes_that_all_find_a_bot_due_make_its_move_once(service, open_service):
    table, _ = sit(service, BOT, ANA)
    one, other = open_service(), open_service()
    with one.running(), other.running():
        table = until(one, table.id, lambda table: table.to_move == 1)
    assert service.history.record(table).replay() == service.table(table.id).state
    assert service.table(table.id) == table


def test_a_sweep_tells_watchers_what_another_process_did(service, open_service):
    table, host = sit(service)
    other, heard = open_service(), []
    with service.subscriptions.subscribed(table.id, lambda seq, _: heard.append(seq)):
        play(other, table, host, "roll")
        service.sweep()
        other.delete(table.id, host)
        service.sweep()
    assert heard == [2, None]
    assert service.subscriptions.tables() == []


def test_a_subscriber_is_told_only_what_is_already_stored(service, monkeypatch):
    table, host = sit(service)
    store, happened = service.real.store, []
    append = store.append

    async def noted(*given):
        await append(*given)
        happened.append("stored")

    monkeypatch.setattr(store, "append", noted)
    with service.subscriptions.subscribed(table.id, lambda seq, _: happened.append(seq)):
        play(service, table, host, "roll")
    assert happened == ["stored", 2]


def test_a_writer_that_loses_a_race_decides_again(service, open_service):
    table, host = resume(service, *TWO_TILES)
    other, seen = open_service().real, []

    async def decide(current):
        if not seen:
            await other.move(table.id, host, 3, "buy straw door new")
        seen.append(current.seq)
        return Entry("finish")

    assert service.commits.change(table.id, decide).seq == 5
    assert seen == [3, 4]


def test_a_table_deleted_during_a_move_stays_deleted(service, open_service):
    (table, host), other = sit(service), open_service().real

    async def decide(_):
        await other.delete(table.id, host)
        return Entry("finish")

    with pytest.raises(Missing):
        service.commits.change(table.id, decide)
    with pytest.raises(Missing):
        service.store.entries(table.id, 0, 1)


def test_what_is_in_memory_neither_allows_nor_refuses_a_move(service, open_service):
    (table, host), other = resume(service, *TWO_TILES), open_service()
    later = play(other, table, host, "buy straw window new")
    with pytest.raises(Conflict, match="now at seq 4"):
        service.move(table.id, host, 3, "buy straw door new")
    later = other.take_back(table.id, host, later.seq)
    assert play(service, later, host, "buy straw window new") == other.table(table.id)


def test_tables_beyond_the_limit_leave_memory_and_come_back_whole(service, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_KEPT", 1)
    first, _ = resume(service, *TWO_TILES)
    assert service.table(first.id) is first
    sit(service)
    assert service.cache.kept(first.id) is None
    assert service.table(first.id) == first
