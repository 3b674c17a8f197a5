"""Processes on one PostgreSQL database, hearing from each other without a sweep."""

from contextlib import ExitStack, contextmanager
from queue import Queue

import pytest

from support.tables import play, sit
from threepigs.tables import keeper, relay
from threepigs.tables.company import Cue, Presence, Reaction, Visit


@pytest.fixture
def db_url(postgres, monkeypatch):
    monkeypatch.setattr(keeper.Keeper, "sweep", lambda *_: None)
    monkeypatch.setattr(relay, "_RETRY_SECONDS", 0.05)
    monkeypatch.setattr(relay, "_BEAT_SECONDS", 0.05)
    return postgres.emptied()


@contextmanager
def visitor(hall, *seats):
    news = Queue()
    with hall.keeper.company.visiting(Visit("table", seats, news.put)):
        yield news


def expect(news, wanted):
    while news.get(timeout=30) != wanted:
        pass


@contextmanager
def in_touch(here, there):
    """What a player at seat 0 here is told, once a player at seat 1 there has been heard of."""
    with here.keeper.working(), visitor(here, 0) as news, ExitStack() as theirs:
        theirs.enter_context(there.keeper.working())
        theirs.enter_context(visitor(there, 1))
        expect(news, Presence((0, 1), 0))
        yield news


def test_moves_deletions_and_reactions_are_passed_on(hall, open_hall):
    (table, host), other, seqs = sit(hall), open_hall(), Queue()
    watching = hall.keeper.watchers.watching(table.id, lambda seq, _: seqs.put(seq))
    with in_touch(hall, other) as news, watching:
        play(other, table, host, "roll")
        expect(seqs, 2)
        other.delete(table.id, host)
        expect(seqs, None)
        other.keeper.company.react("table", Reaction(1, "wow"))
        expect(news, Reaction(1, "wow"))
        other.keeper.company.react("table", Cue(7, 2))
        expect(news, Cue(7, 2))


def test_a_process_that_starts_late_learns_who_is_there_and_takes_its_own_away(hall, open_hall):
    late = open_hall()
    with in_touch(hall, open_hall()) as news, ExitStack() as visits:
        with late.keeper.working():
            expect(visits.enter_context(visitor(late)), Presence((0, 1), 1))
            expect(news, Presence((0, 1), 1))
        expect(news, Presence((0, 1), 0))


def test_the_visitors_of_a_process_that_falls_silent_are_counted_out(hall, monkeypatch):
    monkeypatch.setattr(relay, "_SILENCE_SECONDS", 0.3)
    said = '["doomed", [{"table": "table", "presence": [[1], 0]}]]'
    with hall.keeper.working(), visitor(hall, 0) as news:
        expect(news, Presence((0,), 0))
        while news.empty():
            with hall.database.writing() as connection:
                connection.exec_driver_sql(f"NOTIFY {relay._CHANNEL}, '{said}'")
        expect(news, Presence((0, 1), 0))
        expect(news, Presence((0,), 0))


def test_they_find_each_other_again_after_the_database_restarts(hall, open_hall, postgres):
    with in_touch(hall, open_hall()) as news:
        postgres.crash()
        expect(news, Presence((0,), 0))
        postgres.start()
        expect(news, Presence((0, 1), 0))
