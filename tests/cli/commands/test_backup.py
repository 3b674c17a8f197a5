"""`backup`, `restore` and `expire`."""

import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from support.blocking import Blocking
from support.pigs import pigs_of
from support.tables import TWO_TILES, play, resume, sit
from threepigs.cli import main
from threepigs.server.hosting import Hosting


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("THREEPIGS_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


@pytest.fixture
def service(data, db_url):
    with closing(Hosting(data, db_url)) as hosting:
        yield Blocking(hosting.service)


@pytest.fixture
def run(db_url, capsys):
    def said(*words):
        status = main([*words, *(["--db", db_url] if db_url else [])])
        return status, "".join(capsys.readouterr())

    return said


def test_a_backup_made_in_mid_play_is_of_one_moment_and_restores(service, run, tmp_path):
    table, host = resume(service, *TWO_TILES)
    moved = []

    def move_between_reads(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO tables") and not moved:
            moved.append(play(service, table, host, "buy straw door new"))

    sa.event.listen(sa.Engine, "before_cursor_execute", move_between_reads)
    try:
        assert run("backup", "monday.sqlite") == (
            0,
            "Copied 1 table and 0 pigs to monday.sqlite.\n",
        )
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", move_between_reads)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "monday.sqlite"]
    assert "already holds tables" in run("restore", "monday.sqlite")[1]
    service.delete(table.id, host)
    assert run("restore", "monday.sqlite")[1].startswith("Restored 1 table and 0 pigs to")
    assert service.table(table.id) == table
    assert moved == [play(service, table, host, "buy straw door new")]


def test_pigs_are_in_a_backup_and_still_belong_to_their_device(service, run):
    pigs = pigs_of(service)
    made = pigs.make({"name": "Zoë", "hat": 7})
    assert run("backup", "monday.sqlite")[0] == 0
    pigs.delete(made["id"])
    assert run("restore", "monday.sqlite")[0] == 0
    assert pigs.listed(9, 0) == [made]


def test_old_tables_expire_and_unfinished_ones_only_if_asked(service, run, monkeypatch):
    (unfinished, _), (finished, host), (fresh, fresh_host) = (sit(service) for _ in range(3))
    service.finish(finished.id, host, 0)
    later = time.time() + 31 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    service.finish(fresh.id, fresh_host, 0)
    assert run("expire", "--days", "32") == (0, "Deleted 0 tables.\n")
    assert run("expire", "--days", "30") == (0, "Deleted 1 table.\n")
    assert service.table(unfinished.id) == unfinished
    assert run("expire", "--days", "30", "--unfinished") == (0, "Deleted 1 table.\n")
    assert service.table(fresh.id).over


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("backup notes.txt", "already exists"),
        ("backup no/such.sqlite", "Cannot use no"),
        ("backup new.sqlite --db sqlite:///misspelt.sqlite", "no threepigs database"),
        ("expire --days 1 --db sqlite:///misspelt.sqlite", "no threepigs database"),
        ("repair --db sqlite:///misspelt.sqlite", "no threepigs database"),
        ("reset --db sqlite:///misspelt.sqlite", "no threepigs database"),
        ("reset --db postgresql://pigs@localhost/pigs", "only for SQLite"),
        ("expire", "--days"),
        ("restore notes.txt", "not a backup"),
        ("restore nothing.sqlite", "Cannot use nothing"),
    ],
)
def test_a_mistake_is_one_sentence_and_leaves_no_file(data, tmp_path, capsys, words, reason):
    Hosting(data).close()
    (tmp_path / "notes.txt").write_text("Buy straw. " * 100)
    assert main(words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "notes.txt"]
