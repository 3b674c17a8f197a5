"""The service on a real database: failures, damage, and how much work a move is."""

import asyncio

import pytest
import sqlalchemy as sa

from support.blocking import on_loop
from support.failing_writes import failing_writes
from support.tables import ANA, ANYONE, OPEN, TWO_TILES, play, resume, sit
from threepigs.tables.errors import Conflict, Damaged, Missing, Raced, StoreFailed
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.model.table import Table
from threepigs.tables.sql.schema import metadata, tables


def run_sql(database, statement):
    with database.writing() as connection:
        return connection.exec_driver_sql(statement)


def test_a_write_that_fails_halfway_leaves_nothing_and_tells_nobody(
    service, database, open_service
):
    table, host = sit(service)
    heard = []
    with (
        service.subscriptions.subscribed(table.id, lambda seq, _: heard.append(seq)),
        failing_writes(database),
        pytest.raises(StoreFailed),
    ):
        play(service, table, host, "roll")
    assert (heard, service.table(table.id), open_service().table(table.id)) == ([], table, table)
    assert play(service, table, host, "roll").seq == 2


def test_a_database_that_has_gone_back_in_time_gets_no_gap(service, database):
    table, host = resume(service, *TWO_TILES)
    run_sql(database, "DELETE FROM entries WHERE seq = 3")
    run_sql(database, "UPDATE tables SET seq = 2")
    with pytest.raises(Conflict, match="now at seq 2"):
        service.move(table.id, host, 3, "buy straw door new")
    assert service.move(table.id, host, 2, "stop") == table


def test_any_name_comes_back_from_the_log_as_it_was_given(service, database, open_service):
    table, host = sit(service)
    table = service.seating.reseat(table.id, host, 1, ANA._replace(name='Zoë "%s" \\u0000 ? 🐷'))
    assert open_service().table(table.id) == table
    assert service.store.summary(table.id)["seats"][1]["name"] == table.seats[1].name


def test_neither_a_move_nor_a_sweep_reads_every_table(service, database):
    table, host = sit(service)
    with database.writing() as connection:
        row = connection.execute(tables.select()).one()._asdict()
        connection.execute(tables.insert(), [{**row, "id": str(it)} for it in range(1000)])
    run_sql(database, "ANALYZE")
    asked = []

    def note(_connection, _cursor, statement, parameters, *_):
        asked.append((statement, parameters))

    with service.subscriptions.subscribed(table.id, lambda *_: None):
        sa.event.listen(sa.Engine, "before_cursor_execute", note)
        try:
            play(service, table, host, "roll")
            service.sweep()
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", note)
    explain = "EXPLAIN QUERY PLAN " if database.engine.name == "sqlite" else "EXPLAIN "
    with database.reading() as connection:
        plans = str([connection.exec_driver_sql(explain + sql, it).all() for sql, it in asked])
    assert "tables_with_bots_due" in plans
    assert "SCAN tables" not in plans
    assert "Seq Scan" not in plans


def test_a_late_move_takes_no_more_work_than_an_early_one(service, database, monkeypatch):
    def work_after(turns):
        idle = ("roll", "dice wolf wolf door window roof") * turns
        table, host = resume(service, *idle, *TWO_TILES[:2])
        work, step = [], Table.step

        def note(_connection, _cursor, statement, *_):
            work.append(statement.rstrip("0123456789"))

        sa.event.listen(sa.Engine, "before_cursor_execute", note)
        with monkeypatch.context() as patch:
            patch.setattr(Table, "step", lambda *given: work.append("step") or step(*given))
            play(service, table, host, "stop")
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
        return work

    early = work_after(2)
    assert work_after(250) == early
    assert early.count("step") == 1


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE entries SET move = 'done' WHERE seq = 1",
        "DELETE FROM entries WHERE seq = 3",
        "UPDATE tables SET game = 'chess'",
    ],
)
def test_a_damaged_table_says_so_and_can_still_be_deleted(service, database, open_service, harm):
    table, host = resume(service, *TWO_TILES)
    again = open_service()
    run_sql(database, harm)
    with pytest.raises(Damaged):
        again.table(table.id)
    again.delete(table.id, host)
    with pytest.raises(Missing):
        again.table(table.id)


def test_no_token_or_code_is_stored(service, database):
    table, token = service.create("dice", {}, [ANA, OPEN], {}, ANYONE)
    secrets = [
        token,
        service.seating.join(table.id, SeatRequest("Gran"))[1],
        service.seating.offer(table.id, service.caller(token), 0),
        service.owner_code(),
        service.owner_key(service.owner_code()),
    ]
    with database.reading() as connection:
        stored = str([connection.execute(it.select()).all() for it in metadata.sorted_tables])
    assert table.id in stored
    assert [secret for secret in secrets if secret in stored] == []


def test_waiting_moves_share_a_transaction_and_one_that_loses_spoils_no_other(service):
    started = [sit(service)[0] for _ in range(8)]

    def together():
        adding = [service.real.commits.add(it, Entry("finish")) for it in (*started, started[0])]
        return asyncio.gather(*adding, return_exceptions=True)

    assert [type(it) for it in on_loop(together)] == [Table] * 8 + [Raced]
    assert service.real.store.group_commit.commits <= 4
