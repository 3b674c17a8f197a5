"""Processes on one PostgreSQL database, hearing from each other without a sweep."""

import asyncio
from contextlib import ExitStack, contextmanager
from queue import Queue

import pytest

from support.tables import play, sit
from threepigs.tables.live.presence import Cue, Presence, Reaction, Visit
from threepigs.tables.service import TableService
from threepigs.tables.sql import pubsub


@pytest.fixture
def db_url(postgres, monkeypatch):
    monkeypatch.setattr(TableService, "sweep", lambda *_: asyncio.sleep(0))
    monkeypatch.setattr(pubsub, "_RETRY_SECONDS", 0.05)
    monkeypatch.setattr(pubsub, "_BEAT_SECONDS", 0.05)
    return postgres.emptied()


@contextmanager
def visitor(service, *seats):
    news = Queue()
    with service.visits.visiting(Visit("table", seats, news.put)):
        yield news


def expect(news, wanted):
    while news.get(timeout=30) != wanted:
        pass


@contextmanager
def in_touch(here, there):
    """What a player at seat 0 here is told, once a player at seat 1 there has been heard of."""
    with here.running(), visitor(here, 0) as news, ExitStack() as theirs:
        theirs.enter_context(there.running())
        theirs.enter_context(visitor(there, 1))
        expect(news, Presence((0, 1), 0))
        yield news


def test_moves_deletions_and_reactions_are_passed_on(service, open_service):
    (table, host), other, seqs = sit(service), open_service(), Queue()
    watching = service.subscriptions.subscribed(table.id, lambda seq, _: seqs.put(seq))
    with in_touch(service, other) as news, watching:
        play(other, table, host, "roll")
        expect(seqs, 2)
        other.delete(table.id, host)
        expect(seqs, None)
        other.visits.react("table", Reaction(1, "wow"))
        expect(news, Reaction(1, "wow"))
        other.visits.react("table", Cue(7, 2))
        expect(news, Cue(7, 2))


def test_a_process_that_starts_late_learns_who_is_there_and_takes_its_own_away(
    service, open_service
):
    late = open_service()
    with in_touch(service, open_service()) as news, ExitStack() as visits:
        with late.running():
            expect(visits.enter_context(visitor(late)), Presence((0, 1), 1))
            expect(news, Presence((0, 1), 1))
        expect(news, Presence((0, 1), 0))


def test_the_visitors_of_a_process_that_falls_silent_are_counted_out(
    service, database, monkeypatch
):
    monkeypatch.setattr(pubsub, "_SILENCE_SECONDS", 0.3)
    said = '["doomed", [{"table": "table", "presence": [[1], 0, []]}]]'
    with service.running(), visitor(service, 0) as news:
        expect(news, Presence((0,), 0))
        while news.empty():
            with database.writing() as connection:
                connection.exec_driver_sql(f"NOTIFY {pubsub._CHANNEL}, '{said}'")
        expect(news, Presence((0, 1), 0))
        expect(news, Presence((0,), 0))


def test_they_find_each_other_again_after_the_database_restarts(service, open_service, postgres):
    with in_touch(service, open_service()) as news:
        postgres.crash()
        expect(news, Presence((0,), 0))
        postgres.start()
        expect(news, Presence((0, 1), 0))
