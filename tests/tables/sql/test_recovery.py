"""What people do to a SQLite file after a crash, and what a disk does."""

import json
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from support.blocking import Blocking
from support.tables import TWO_TILES, resume
from support.terminal import run
from tests.released.comparing import lost
from threepigs.server import listening
from threepigs.server.hosting import Hosting
from threepigs.tables.errors import Damaged
from threepigs.tables.sql import sqlite_files, upkeep
from threepigs.tables.sql.sqlite_files import DamagedFile, log_of


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("THREEPIGS_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "tables.sqlite"


def lay(hosting, count):
    return {resume(Blocking(hosting.service), *TWO_TILES)[0].id for _ in range(count)}


def listed(folder):
    """The tables on the shelf, each of which opens."""
    with closing(Hosting(folder)) as hosting:
        service = Blocking(hosting.service)
        assert service.store.summaries(None, True, 99, 0) == []
        return {service.table(it["id"]).id for it in service.store.summaries(None, False, 99, 0)}


def contents(folder):
    return {it.name: it.read_bytes() for it in folder.glob("*.sqlite*") if "-shm" not in it.name}


@pytest.fixture
def killed(tmp_path, file):
    """Leaves the files as SIGKILL would. Gives the three games in a backup, and all twelve."""
    live = tmp_path / "live"
    with closing(Hosting(live)) as hosting:
        with Blocking(hosting).upkeep():
            pass
        early = lay(hosting, 3)
        assert run("backup", "monday.sqlite", "--db", f"sqlite:///{live / file.name}").status == 0
        late = lay(hosting, 9)
        for it in (file, log_of(file)):
            shutil.copyfile(live / it.name, it)
    return early, early | late


def test_restoring_a_killed_servers_file_takes_its_log_too(killed, file, tmp_path):
    before = contents(old := file.parent.rename(tmp_path / "old"))
    assert run("restore", old / file.name).out.startswith("Restored 12 tables")
    assert (listed(file.parent), contents(old)) == (killed[1], before)


def test_a_killed_servers_own_log_is_taken_in(killed, file):
    assert listed(file.parent) == killed[1]
    assert not list(file.parent.glob("set-aside*"))


def test_a_backup_copied_over_the_file_opens_as_it_is_and_the_log_is_kept(killed, file, caplog):
    log = log_of(file).read_bytes()
    shutil.copyfile("monday.sqlite", file)
    assert listed(file.parent) == killed[0]
    (kept,) = file.parent.glob("set-aside*/*")
    assert (kept.read_bytes(), str(kept.parent) in caplog.text) == (log, True)


def test_a_file_that_is_moved_away_can_be_given_its_log_back(killed, file, tmp_path):
    moved = file.rename(tmp_path / file.name)
    assert listed(file.parent) == set()
    (aside,) = file.parent.glob("set-aside*")
    assert run("restore", moved.rename(aside / file.name)).status == 0
    assert listed(file.parent) == killed[1]


@pytest.mark.parametrize("left", [0, 5000])
def test_a_file_that_is_cut_short_is_refused_unchanged_and_repaired(killed, file, left):
    file.write_bytes(file.read_bytes()[:left])
    before = contents(file.parent)
    with pytest.raises(DamagedFile, match="threepigs repair"):
        Hosting(file.parent)
    assert contents(file.parent) == before
    shutil.copyfile("monday.sqlite", copy := file.parent / "copy")
    sqlite_files.copy_of(file, "2026-01-05").parent.mkdir()
    copy.rename(sqlite_files.copy_of(file, "2026-01-05"))
    assert run("repair").status == 0
    assert killed[0] <= listed(file.parent) <= killed[1]
    assert contents(*file.parent.glob("set-aside*")) == before
    assert "needs no repair" in run("repair").out


def test_starting_on_a_damaged_file_offers_the_newest_copy(file, monkeypatch):
    with closing(Hosting(file.parent)) as hosting:
        laid = lay(hosting, 2)
        assert upkeep.copy_for_today(file)
    file.write_bytes(b"A shopping list. " * 500)
    (copy,) = sqlite_files.copies_of(file)
    refused = run("serve", "--port", 0)
    assert (refused.status, str(copy) in refused.err) == (2, True)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda *_: True)
    monkeypatch.setattr(listening.Server, "run", lambda _: None)
    assert "Kept 2 tables." in run("serve", "--port", 0).out
    assert listed(file.parent) == laid


@pytest.mark.parametrize("column", ["options", "chairs", "settings", "summary"])
def test_a_damaged_row_costs_only_its_table(file, column):
    with closing(Hosting(file.parent)) as hosting:
        hurt, *rest = lay(hosting, 3)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(f"UPDATE tables SET {column} = ? WHERE id = ?", ('{"a\0\0', hurt))
    with closing(Hosting(file.parent)) as hosting:
        service = Blocking(hosting.service)
        assert set(rest) <= {it["id"] for it in service.store.summaries(None, False, 9, 0)}
        with pytest.raises(Damaged):
            (service.store.summary if column == "summary" else service.table)(hurt)
    saved = run("backup", "rest.sqlite")
    # A summary can be worked out again.
    count, named = (3, "") if column == "summary" else (2, f"Table {hurt} is damaged")
    assert (saved.status, saved.err[:41]) == (0, named)
    assert saved.out == f"Copied {count} tables to rest.sqlite.\n"


@pytest.mark.parametrize("cut", [100, 1000, 5000])
def test_a_backup_of_a_file_that_lost_its_end_saves_the_rest_and_names_what_is_lost(file, cut):
    with closing(Hosting(file.parent)) as hosting:
        laid = lay(hosting, 40)
    file.write_bytes(file.read_bytes()[:-cut])
    Path("rest").mkdir()
    saved = run("backup", "rest/tables.sqlite")
    kept = listed(Path("rest").absolute())
    assert (saved.status, len(kept) >= 25) == (0, True)
    assert {it for it in laid if it in saved.err} == laid - kept


def test_an_idle_server_leaves_every_game_in_the_main_file_and_in_a_copy(
    file, tmp_path, monkeypatch
):
    monkeypatch.setattr(upkeep, "_IDLE_SECONDS", 0.01)
    with closing(Hosting(file.parent)) as hosting:
        laid = lay(hosting, 1)
        with Blocking(hosting).upkeep():
            laid |= lay(hosting, 3)
            for _ in range(3000):
                if not sqlite_files.size(log_of(file)) and sqlite_files.copies_of(file):
                    break
                time.sleep(0.01)
            shutil.copyfile(file, tmp_path / file.name)
    assert listed(tmp_path) == laid
    assert len(sqlite_files.copies_of(file)) == 1


def test_five_days_copies_are_kept_and_a_day_with_no_play_makes_none(file, monkeypatch):
    with closing(Hosting(file.parent)) as hosting:
        assert not upkeep.copy_for_today(file)
        for day in range(1, 9):
            monkeypatch.setattr(time, "strftime", lambda _, day=day: f"2026-01-0{day}")
            lay(hosting, day < 8)
            upkeep.copy_for_today(file)
    assert [it.stem[-1] for it in sqlite_files.copies_of(file)] == list("76543")


@pytest.mark.parametrize("is_restored", [False, True])
def test_what_a_killed_version_1_server_left_opens_whole(file, tmp_path, is_restored):
    with ZipFile(Path(__file__).with_name("version_1_killed.zip")) as left:
        left.extractall(tmp_path if is_restored else file.parent)
        facts = json.loads(left.read("facts.json"))
    if is_restored:
        assert run("restore", file.name).status == 0
    first, second, third = facts["tables"]
    with closing(Hosting(file.parent)) as hosting:
        service = Blocking(hosting.service)
        for table_id, view in facts["tables"].items():
            assert lost(view, service.table(table_id).state.view()) == []
        assert service.store.place(second) == ([first, second, third], third)
        assert service.store.invitation_to(first).code == facts["code"]
        assert service.caller(facts["guest"]).sits_at(service.table(third)) == (1,)
