"""Databases old, new, foreign and broken."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from support.pigs import pigs_of
from support.tables import play, until
from threepigs.server.hosting import Hosting
from threepigs.tables.errors import CannotOpen
from threepigs.tables.model import views
from threepigs.tables.sql import schema
from threepigs.tables.sql.database import Database

VERSION_1 = Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8")


def write(folder, script):
    with closing(sqlite3.connect(folder / "tables.sqlite")) as connection:
        connection.executescript(script)
    return folder / "tables.sqlite"


def assert_refused_and_untouched(folder, words):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(CannotOpen, match=words):
        Hosting(folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def differences_from_the_schema(database):
    with database.reading() as connection:
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)


def test_the_migrations_lead_to_the_schema(database):
    assert differences_from_the_schema(database) == []


@pytest.mark.parametrize("db_url", [None], ids=["sqlite"])
def test_a_version_1_database_opens_whole(tmp_path, open_service):
    write(tmp_path, VERSION_1)
    service = open_service()
    assert differences_from_the_schema(service.real.store.database) == []
    listed = service.summaries(
        service.caller(service.owner_key(service.owner_code())), None, None, 9, 0
    )
    assert [summary["id"] for summary in listed] == ["due", "stopped", "playing", "finished"]
    for summary in listed:
        table = service.table(summary["id"])
        assert (views.summary(table) | {"started": True}).items() <= summary.items()
        assert service.history.record(table).replay() == table.state
    assert service.table("finished").state.scores() == (29, 0)
    assert service.table("finished").seats[0].name == "Zoë"
    assert service.table("stopped").stopped
    assert [pigs_of(service).make({})] == pigs_of(service).listed(9, 0)

    playing = service.table("playing")
    assert (playing.settings["guided"], playing.take_back) == (True, 0)
    assert service.caller("playing-host").rights(playing) == ((0,), True)
    assert play(service, playing, service.caller("playing-guest"), "roll").moves == 7
    with service.running():
        assert until(service, "due", lambda table: table.to_move == 1).moves > 6


@pytest.mark.parametrize("db_url", [None], ids=["sqlite"])
def test_a_version_3_database_opens_with_its_pigs(tmp_path, open_service):
    write(tmp_path, Path(__file__).with_name("version_3.sql").read_text(encoding="utf-8"))
    service = open_service()
    assert differences_from_the_schema(service.real.store.database) == []
    (pig,) = pigs_of(service).listed(9, 0)
    assert (pig["name"], pig["hat"], pig["robots"]["dice"]) == ("Zoë", 7, "level2")
    assert pig["houses"][2]["parts"] == ["wood door", "brick roof"]
    table = service.table(*service.store.ids("", 9))
    assert (table.seats[0].own, table.state.scores()) == (pig["id"], (25, 0))


@pytest.mark.parametrize("db_url", [None], ids=["sqlite"])
def test_a_version_4_database_opens_with_its_pig_and_the_host_who_came_back(tmp_path, open_service):
    write(tmp_path, Path(__file__).with_name("version_4.sql").read_text(encoding="utf-8"))
    service = open_service()
    assert differences_from_the_schema(service.real.store.database) == []
    (pig,) = pigs_of(service).listed(9, 0)
    assert [it["parts"][-1] for it in pig["houses"]] == ["straw roof"]
    table = service.table(*service.store.ids("", 9))
    assert (table.seats[0].own, table.seats[0].holder) == (pig["id"], table.hosts[1])


@pytest.mark.parametrize("db_url", [None], ids=["sqlite"])
def test_every_commit_is_fully_synced(database):
    with database.writing() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    write(tmp_path, VERSION_1 + "UPDATE alembic_version SET version_num = '999';")
    assert_refused_and_untouched(tmp_path, "newer threepigs")


def test_another_programs_database_is_left_alone(tmp_path):
    write(tmp_path, "CREATE TABLE recipes (name);")
    assert_refused_and_untouched(tmp_path, "other program")


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"This is a shopping list." * 50,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
    ],
    ids=["not a database", "cut short", "last page overwritten"],
)
def test_a_damaged_database_is_left_alone(tmp_path, harm):
    path = write(tmp_path, VERSION_1)
    path.write_bytes(harm(path.read_bytes()))
    assert_refused_and_untouched(tmp_path, "is damaged")


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path, monkeypatch):
    upgrade = command.upgrade

    def interrupted(*given):
        upgrade(*given)
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "upgrade", interrupted)
    with pytest.raises(KeyboardInterrupt):
        Database(tmp_path)
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == []


def test_a_url_chooses_the_file(tmp_path):
    Database(tmp_path, f"sqlite:///{tmp_path / 'club.sqlite'}").close()
    assert [path.name for path in tmp_path.iterdir()] == ["club.sqlite"]
    with pytest.raises(CannotOpen, match="cannot be used"):
        Database(tmp_path, f"sqlite:///{tmp_path / 'no' / 'such.sqlite'}")


@pytest.mark.parametrize("url", ["", "sqlite://", "sqlite:///:memory:", "other://ana:secret@/pigs"])
def test_a_url_that_names_no_database_is_refused_and_not_repeated(tmp_path, url):
    with pytest.raises(CannotOpen, match="must be like") as refusal:
        Database(tmp_path, url)
    assert "secret" not in str(refusal.value)


def test_too_old_an_sqlite_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert_refused_and_untouched(tmp_path, "3.33 or later")


def test_a_new_file_that_another_process_has_locked_is_waited_for(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(time, "sleep", lambda _: other.rollback())
        with closing(Database(tmp_path)) as database, database.reading() as connection:
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
