"""Stored, then told: across restarts, races and failures."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from types import NoneType

import pytest
import sqlalchemy as sa

from support.failing_writes import failing_writes
from support.tables import ANA, BOT, TWO_TILES, play, resume, sit, until
from threepigs.games import GAMES
from threepigs.tables.errors import Conflict, Damaged, Missing
from threepigs.tables.log import Entry
from threepigs.tables.recent import IDLE_SECONDS, Recent
from threepigs.tables.schema import tables
from threepigs.tables.scribe import Raced
from threepigs.tables.store import Store
from threepigs.tables.table import Table


def run_sql(hall, statement):
    with hall.database.writing() as connection:
        return connection.exec_driver_sql(statement)


def test_a_restart_returns_to_the_same_table_and_the_same_owner(hall, open_hall):
    table, host = resume(hall, *TWO_TILES, "buy straw door new")
    table = hall.take_back(table.id, host, table.seq)
    key = hall.owner_key(hall.owner_code())
    again = open_hall()
    assert again.table(table.id) == table
    assert again.caller(key).is_owner


def test_a_watcher_is_told_only_what_is_already_stored(hall, open_hall):
    table, host = sit(hall)
    other, heard = open_hall(), []
    with hall.keeper.watchers.watching(
        table.id, lambda seq, _: heard.append((seq, other.table(table.id).seq))
    ):
        play(hall, table, host, "roll")
    assert heard == [(2, 2)]


def test_a_write_that_fails_halfway_leaves_nothing_and_tells_nobody(hall, open_hall):
    table, host = sit(hall)
    heard = []
    with (
        hall.keeper.watchers.watching(table.id, lambda seq, _: heard.append(seq)),
        failing_writes(hall.database),
        pytest.raises(sa.exc.OperationalError),
    ):
        play(hall, table, host, "roll")
    assert (heard, hall.table(table.id), open_hall().table(table.id)) == ([], table, table)
    assert play(hall, table, host, "roll").seq == 2


def test_a_writer_that_loses_a_race_decides_again(hall, open_hall):
    table, host = resume(hall, *TWO_TILES)
    other, seen = open_hall(), []

    def decide(current):
        if not seen:
            play(other, table, host, "buy straw door new")
        seen.append(current.seq)
        return Entry("finish")

    assert hall.keeper.change(table.id, decide).seq == 5
    assert seen == [3, 4]


def test_a_table_deleted_during_a_move_stays_deleted(hall, open_hall):
    table, host = sit(hall)

    def decide(_):
        open_hall().delete(table.id, host)
        return Entry("finish")

    with pytest.raises(Missing):
        hall.keeper.change(table.id, decide)
    with hall.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM entries").scalar() == 0


def test_of_racing_moves_exactly_one_is_played(hall, open_hall):
    table, host = resume(hall, *TWO_TILES[:2])
    halls = [hall, open_hall()]

    def attempt(number, move):
        with suppress(Conflict):
            return halls[number % 2].move(table.id, host, table.seq, str(move))

    moves = table.state.actions()
    with ThreadPoolExecutor(8) as pool:
        played = [table for table in pool.map(attempt, range(len(moves)), moves) if table]
    assert played == [open_hall().table(table.id)]


def test_a_move_from_memory_never_overrules_the_database(hall, open_hall):
    table, host = resume(hall, *TWO_TILES)
    assert hall.try_move(table.id, hall.caller("guess"), 3, "buy straw door new") is None
    later = play(open_hall(), table, host, "buy straw window new")
    with pytest.raises(Raced):
        hall.try_move(table.id, host, 3, "buy straw door new").result()
    assert hall.table(table.id) == later
    assert hall.try_move(table.id, host, 4, "done").result().table == open_hall().table(table.id)


def test_a_database_that_has_gone_back_in_time_gets_no_gap(hall):
    table, host = resume(hall, *TWO_TILES)
    run_sql(hall, "DELETE FROM entries WHERE seq = 3")
    run_sql(hall, "UPDATE tables SET seq = 2")
    with pytest.raises(Raced):
        hall.try_move(table.id, host, 3, "buy straw door new").result()
    assert hall.move(table.id, host, 2, "stop") == table


def test_waiting_moves_share_a_transaction_and_one_that_loses_spoils_no_other(hall):
    first, *others = (sit(hall) for _ in range(6))
    committing, go_on = Event(), Event()

    def roll(table, host):
        return hall.try_move(table.id, host, 0, "roll")

    sa.event.listen(hall.database.engine, "commit", lambda _: committing.set() or go_on.wait(60))
    roll(*first)
    assert committing.wait(60)
    moves = [roll(*each) for each in (*others, others[0])]
    go_on.set()
    assert [type(move.exception()) for move in moves] == [NoneType] * 5 + [Raced]
    assert hall.scribe.commits < 6


def test_any_name_comes_back_from_the_log_as_it_was_given(hall, open_hall):
    table, host = sit(hall)
    table = hall.reseat(table.id, host, 1, ANA._replace(name='Zoë "%s" \\u0000 ? 🐷'))
    assert open_hall().table(table.id) == table
    assert hall.summary(table.id)["seats"][1]["name"] == table.chairs[1].name


def test_neither_a_move_nor_a_sweep_reads_every_table(hall):
    table, host = sit(hall)
    with hall.database.writing() as connection:
        row = connection.execute(tables.select()).one()._asdict()
        connection.execute(tables.insert(), [{**row, "id": str(it)} for it in range(1000)])
    run_sql(hall, "ANALYZE")
    asked = []

    def note(_connection, _cursor, statement, parameters, *_):
        asked.append((statement, parameters))

    with hall.keeper.watchers.watching(table.id, lambda *_: None):
        sa.event.listen(sa.Engine, "before_cursor_execute", note)
        try:
            play(hall, table, host, "roll")
            hall.keeper.sweep()
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", note)
    explain = "EXPLAIN QUERY PLAN " if hall.database.engine.name == "sqlite" else "EXPLAIN "
    with hall.database.reading() as connection:
        plans = str([connection.exec_driver_sql(explain + sql, it).all() for sql, it in asked])
    assert "tables_with_bots_due" in plans
    assert "SCAN tables" not in plans
    assert "Seq Scan" not in plans


def test_a_late_move_takes_no_more_work_than_an_early_one(hall, monkeypatch):
    def work_after(turns):
        idle = ("roll", "dice wolf wolf door window roof") * turns
        table, host = resume(hall, *idle, *TWO_TILES[:2])
        work, step = [], Table.step

        def note(_connection, _cursor, statement, *_):
            work.append(statement)

        sa.event.listen(sa.Engine, "before_cursor_execute", note)
        with monkeypatch.context() as patch:
            patch.setattr(Table, "step", lambda *given: work.append("step") or step(*given))
            play(hall, table, host, "stop")
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
        return work

    early = work_after(2)
    assert work_after(250) == early
    assert early.count("step") == 1


def test_idle_tables_leave_memory(hall, monkeypatch):
    (idle, _), (used, _), now = sit(hall), sit(hall), time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now + IDLE_SECONDS + 1)
    hall.table(used.id)
    hall.keeper.sweep()
    assert (hall.keeper.recent.kept(idle.id), hall.keeper.recent.kept(used.id)) == (None, used)
    assert hall.table(idle.id) == idle


def test_tables_beyond_the_limit_leave_memory_and_come_back_whole(hall):
    (first, _), (second, _) = resume(hall, *TWO_TILES), sit(hall)
    recent = Recent(Store(hall.database), most=1)
    kept = recent.latest(first.id)
    assert recent.latest(first.id) is kept
    recent.latest(second.id)
    again = recent.latest(first.id)
    assert again == kept
    assert again is not kept


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_a_whole_game_that_replays(hall, game):
    with hall.keeper.working():
        table, _ = hall.create(game, {}, [BOT._replace(bot="easy")] * 2, {})
        table = until(hall, table.id, lambda table: table.over)
    assert hall.history.record(table).replay() == table.state


def test_a_bot_that_was_due_moves_after_a_restart(hall, open_hall):
    table, _ = sit(hall, BOT, ANA)
    again = open_hall()
    with again.keeper.working():
        assert until(again, table.id, lambda table: table.to_move == 1).moves > 0


def test_processes_that_all_find_a_bot_due_make_its_move_once(hall, open_hall):
    table, _ = sit(hall, BOT, ANA)
    one, other = open_hall(), open_hall()
    with one.keeper.working(), other.keeper.working():
        table = until(one, table.id, lambda table: table.to_move == 1)
    assert hall.history.record(table).replay() == hall.table(table.id).state
    assert one.scribe.entries_stored + other.scribe.entries_stored == table.seq


def test_a_sweep_tells_watchers_what_another_process_did(hall, open_hall):
    table, host = sit(hall)
    other, heard = open_hall(), []
    with hall.keeper.watchers.watching(table.id, lambda seq, _: heard.append(seq)):
        play(other, table, host, "roll")
        hall.keeper.sweep()
        other.delete(table.id, host)
        hall.keeper.sweep()
    assert heard == [2, None]
    assert hall.keeper.watchers.watched() == []


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE entries SET move = 'done' WHERE seq = 1",
        "DELETE FROM entries WHERE seq = 3",
        "UPDATE tables SET game = 'chess'",
    ],
)
def test_a_damaged_table_says_so_and_can_still_be_deleted(hall, open_hall, harm):
    table, host = resume(hall, *TWO_TILES)
    run_sql(hall, harm)
    again = open_hall()
    with pytest.raises(Damaged):
        again.table(table.id)
    again.delete(table.id, host)
    with pytest.raises(Missing):
        again.table(table.id)
