"""Checkpoints and copies, while a server runs."""

import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from support.blocking import Blocking
from tests.tables.sql.test_recovery import contents, lay, listed, stored, take_copy
from threepigs.server.hosting import Hosting
from threepigs.tables.sql import sqlite_files, upkeep


@pytest.fixture
def hosting(tmp_path):
    with closing(Hosting(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def file(hosting):
    return hosting.database.backend


def test_a_running_server_brings_the_main_file_up_to_date_and_copies_it(
    hosting, file, tmp_path, monkeypatch
):
    monkeypatch.setattr(upkeep, "_CHECKPOINT_SECONDS", 0.01)
    monkeypatch.setattr(upkeep, "_COPY_SECONDS", 0)
    monkeypatch.setattr(upkeep, "_REST", 0)
    with Blocking(hosting).upkeep():
        laid = lay(hosting, 3)
        for _ in range(3000):
            with closing(sqlite_files.connect_to_remains(file.path, "immutable=1")) as alone:
                counts = [sqlite_files.writes(alone), *(it.writes for it in file.copies.listed())]
            if counts[:2] == [file.copies.noted_writes()] * 2:
                break
            time.sleep(0.01)
        assert stored(file.copies.listed()[0].path).keys() == laid
    shutil.copyfile(file.path, tmp_path / file.path.name)
    assert listed(tmp_path) == laid


def test_no_other_process_can_write_during_a_checkpoint(hosting, file):
    """That is what SQLite's WAL-reset bug needs."""
    tried = []

    def write_from_elsewhere(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file.path, timeout=0)) as other:
                try:
                    tried.append(other.execute("BEGIN IMMEDIATE"))
                except sqlite3.OperationalError as error:
                    tried.append(error.sqlite_errorname)

    lay(hosting, 1)
    with file.driver() as one, file.driver() as other:
        for connection in (one, other):
            assert connection.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
            connection.set_trace_callback(write_from_elsewhere)
    file.checkpoint()
    assert tried == ["SQLITE_BUSY"]


def test_the_log_does_not_grow_for_ever_where_no_server_runs(hosting, file):
    sizes = []
    for _ in range(2):
        for _ in range(200):
            with hosting.database.writing():
                pass
        sizes.append(sqlite_files.size(sqlite_files.log_of(file.path)))
    assert sizes[0] == sizes[1]


def test_any_write_calls_for_a_new_copy_and_leaves_the_last_as_it_is(hosting, file):
    lay(hosting, 1)
    take_copy(hosting)
    assert not upkeep.copy_if_changed(file)
    (first,) = file.copies.listed()
    before = first.path.read_bytes()
    with hosting.database.writing() as connection:
        # As a game does that was played long ago and is loaded now.
        connection.exec_driver_sql("UPDATE tables SET updated = 1")
    take_copy(hosting)
    assert (file.copies.listed()[1:], first.path.read_bytes()) == ([first], before)


def test_the_newest_three_and_the_last_of_five_days_are_kept(hosting, file, monkeypatch):
    for day in "1234567777":
        monkeypatch.setattr(time, "strftime", lambda _, day=day: f"2026-01-0{day}")
        lay(hosting, 1)
        take_copy(hosting)
    kept = [(it.day[-1], len(stored(it.path))) for it in file.copies.listed()]
    assert kept == [("7", 10), ("7", 9), ("7", 8), ("6", 6), ("5", 5), ("4", 4), ("3", 3)]


def test_a_new_copy_holds_no_trace_of_a_deleted_table(hosting, file):
    (deleted,) = lay(hosting, 1)
    Blocking(hosting.store).delete(deleted)
    take_copy(hosting)
    assert deleted.encode() not in file.copies.listed()[0].path.read_bytes()


@pytest.mark.parametrize("cause", ["damaged", "too little room"])
def test_a_copy_that_cannot_be_made_is_told_of_and_costs_no_other(
    hosting, file, cause, monkeypatch, caplog
):
    lay(hosting, 1)
    take_copy(hosting)
    before = contents(file.copies.folder)
    with hosting.database.writing() as connection:
        if cause == "damaged":
            connection.exec_driver_sql("DELETE FROM entries WHERE seq = 1")
        else:
            monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    take_copy(hosting)
    after = contents(file.copies.folder)
    assert (cause in caplog.text, after.keys()) == (True, before.keys())
