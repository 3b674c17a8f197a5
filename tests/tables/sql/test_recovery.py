"""What people do to a SQLite file after a crash, and what a disk does."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from support.blocking import Blocking
from support.tables import TWO_TILES, play, resume
from support.terminal import run
from tests.tables.pigs.test_service import pigs_of
from threepigs.server import listening
from threepigs.server.hosting import Hosting
from threepigs.tables.sql import upkeep
from threepigs.tables.sql.copies import Copies
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.sqlite import NeedsRepair
from threepigs.tables.sql.sqlite_files import log_of

PAGE = 4096


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("THREEPIGS_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "tables.sqlite"


def lay(hosting, count):
    return {resume(Blocking(hosting.service), *TWO_TILES)[0].id for _ in range(count)}


def take_copy(hosting):
    assert upkeep.copy_if_changed(hosting.database.backend)


def listed(folder):
    """The tables on the shelf, each of which opens."""
    with closing(Hosting(folder)) as hosting:
        service = Blocking(hosting.service)
        assert service.store.summaries(None, True, 99, 0) == []
        return {service.table(it["id"]).id for it in service.store.summaries(None, False, 99, 0)}


def contents(folder):
    return {it.name: it.read_bytes() for it in folder.glob("*.sqlite*") if "-shm" not in it.name}


def stored(file):
    """By id, every table's log and every pig."""
    with closing(sqlite3.connect(file)) as connection:
        pigs = connection.execute("SELECT id, device, revision, json(pig) FROM pigs")
        found = {row[0]: [row] for row in pigs}
        found |= {row[0]: [row] for row in connection.execute("SELECT id, chairs FROM tables")}
        for row in connection.execute("SELECT * FROM entries ORDER BY seq"):
            found[row[0]].append(row)
    return found


def zero(file, start, length=PAGE):
    with file.open("r+b") as opened:
        opened.seek(start)
        opened.write(bytes(length))


def assert_refused_and_untouched(file, words):
    before = contents(file.parent), contents(file.parent / "copies")
    with pytest.raises(NeedsRepair, match=f"{words}.*threepigs repair.*threepigs reset"):
        Hosting(file.parent)
    assert (contents(file.parent), contents(file.parent / "copies")) == before


@pytest.fixture
def killed(tmp_path, file):
    """Leaves the files as SIGKILL would. Gives the three games in a copy, and all twelve."""
    live = tmp_path / "live"
    with closing(Hosting(live)) as hosting:
        with Blocking(hosting).upkeep():
            pass
        early = lay(hosting, 3)
        assert run("backup", "monday.sqlite", "--db", f"sqlite:///{live / file.name}").status == 0
        take_copy(hosting)
        late = lay(hosting, 9)
        shutil.copytree(live / "copies", file.parent / "copies")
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


def test_a_lost_log_stops_the_server_and_repair_says_that_games_are_lost(killed, file):
    log_of(file).unlink()
    assert_refused_and_untouched(file, "lost its newest changes")
    repaired = run("repair")
    assert (repaired.status, "later changes may be lost" in repaired.err) == (1, True)
    assert listed(file.parent) == killed[0]


def test_a_backup_copied_over_the_file_is_not_mixed_with_the_log(killed, file):
    shutil.copyfile("monday.sqlite", file)
    before = contents(file.parent)
    assert_refused_and_untouched(file, "has been replaced")
    assert run("repair").status == 1
    assert (listed(file.parent), contents(*file.parent.glob("set-aside*"))) == (killed[0], before)


def test_a_file_that_is_moved_away_and_back_still_has_its_log(killed, file, tmp_path):
    moved = file.rename(tmp_path / file.name)
    assert_refused_and_untouched(file, "missing")
    moved.rename(file)
    assert listed(file.parent) == killed[1]


@pytest.mark.parametrize("left", [0, 5000])
def test_a_file_that_is_cut_short_is_refused_unchanged_and_repaired(killed, file, left):
    file.write_bytes(file.read_bytes()[:left])
    before = contents(file.parent)
    assert_refused_and_untouched(file, "is (damaged|missing or empty)")
    status = run("repair").status
    assert killed[0] <= listed(file.parent) <= killed[1]
    assert status == 1 or listed(file.parent) == killed[1]
    assert contents(*file.parent.glob("set-aside*")) == before
    assert "needs no repair" in run("repair").out


@pytest.fixture
def stopped(file):
    """A server has run, and stopped. Gives what it stored."""
    with closing(Hosting(file.parent)) as hosting, Blocking(hosting).upkeep():
        lay(hosting, 2)
        pigs_of(Blocking(hosting.service)).make({"name": "Zoë"})
    return stored(file)


def test_a_deleted_file_stops_the_server_and_comes_back_whole_each_time(stopped, file):
    for _ in range(2):
        file.unlink()
        assert_refused_and_untouched(file, "missing")
        assert run("repair") == (0, "Kept 2 tables and 1 pig.\n", "")
        assert stored(file) == stopped


def test_starting_in_a_terminal_offers_the_repair(stopped, file, monkeypatch):
    file.write_bytes(b"A shopping list. " * 500)
    refused = run("serve", "--port", 0, "--db", f"sqlite:///{file}")
    assert (refused.status, "the same --db" in refused.err) == (2, True)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda *_: True)
    monkeypatch.setattr(listening.Server, "run", lambda _: None)
    assert "Kept 2 tables and 1 pig." in run("serve", "--port", 0).out
    assert stored(file) == stopped


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_reset_starts_with_no_games_and_says_how_to_undo_it(stopped, file, is_deleted):
    if is_deleted:
        file.unlink()
    old = run("reset").out.split('"')[1]
    assert listed(file.parent) == set()
    assert (run("restore", old).status, stored(file)) == (0, stopped)


def test_a_copy_restores_in_place_of_a_missing_file_and_the_copies_are_kept(stopped, file):
    file.unlink()
    newest = Copies(file).listed()[0].path
    assert (run("restore", newest).status, stored(file)) == (0, stopped)
    assert len(listed(file.parent)) == 2
    assert len(list(file.parent.glob(f"set-aside*/copies/{newest.name}"))) == 1


@pytest.mark.parametrize("command", ["repair", "reset"])
def test_the_file_is_not_taken_from_under_a_running_server(file, command):
    with closing(Hosting(file.parent)) as hosting, Blocking(hosting).upkeep():
        refused = run(command)
    assert (refused.status, "stop the server first" in refused.err) == (2, True)


def test_a_repair_that_is_cut_short_can_be_run_again(file, monkeypatch):
    with closing(Hosting(file.parent)) as hosting:
        laid = lay(hosting, 2)
    zero(file, file.stat().st_size - PAGE)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            run("repair")
    assert_refused_and_untouched(file, "missing")
    assert (run("repair").status, listed(file.parent)) == (0, laid)


def test_repair_reads_on_past_a_damaged_copy(file):
    with closing(Hosting(file.parent)) as hosting:
        first = lay(hosting, 2)
        take_copy(hosting)
        lay(hosting, 1)
        take_copy(hosting)
    file.unlink()
    zero(Copies(file).listed()[0].path, 0)
    assert (run("repair").status, listed(file.parent)) == (1, first)


@pytest.mark.parametrize("how", ["by its host", "by expiring"])
def test_what_was_deleted_since_a_copy_comes_back_only_if_it_is_restored(file, how):
    with closing(Hosting(file.parent)) as hosting:
        service, kept = Blocking(hosting.service), lay(hosting, 1)
        (table, host), pig = resume(service, *TWO_TILES), pigs_of(service).make({"name": "Ben"})
        take_copy(hosting)
        pigs_of(service).delete(pig["id"])
        if how == "by its host":
            service.delete(table.id, host)
        else:
            with hosting.database.writing() as connection:
                connection.exec_driver_sql(
                    "UPDATE tables SET updated = 1 WHERE id = ?", (table.id,)
                )
            assert run("expire", "--days", 1, "--unfinished").out == "Deleted 1 table.\n"
    (copy,) = Copies(file).listed()
    file.unlink()
    run("repair")
    assert stored(file).keys() == kept
    file.unlink()
    assert run("restore", copy.path).out.splitlines()[-2:] == [
        f"The table {table.id} (dice, Ana, Ben) had been deleted, and is back.",
        "The pig Ben had been deleted, and is back.",
    ]


@pytest.mark.parametrize("words", [b"CREATE TABLE rematches", b"CREATE INDEX pigs_by_device"])
def test_a_garbled_schema_is_mended_from_a_copy(stopped, file, words):
    file.write_bytes(file.read_bytes().replace(words, words[:8].ljust(len(words), b"\xeb")))
    assert_refused_and_untouched(file, "is damaged")
    assert (run("repair").status, stored(file)) == (0, stopped)


def test_a_move_that_breaks_the_rules_is_mended_from_a_copy(stopped, file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE entries SET move = 'rokl' WHERE seq = 1")
    assert (run("repair").status, stored(file)) == (0, stopped)


@pytest.mark.parametrize("has_copy", [True, False])
def test_whichever_page_is_zeroed_each_loss_is_told_and_nothing_else_is_lost(file, has_copy):
    with closing(Hosting(file.parent)) as hosting:
        service = Blocking(hosting.service)
        (moved, host), (deleted, its_host) = (resume(service, *TWO_TILES) for _ in range(2))
        lay(hosting, 5)
        pigs = [pigs_of(service).make({})["id"] for _ in range(9)]
        with hosting.database.writing() as connection:
            # As long as large villages: one over several pages, and the rest a few to a page.
            for name, length in zip(pigs, [12_000, *[900] * 8], strict=True):
                grow = "UPDATE pigs SET pig = json_set(pig, '$.long', ?) WHERE id = ?"
                connection.exec_driver_sql(grow, ("x" * length, name))
        if has_copy:
            take_copy(hosting)
        play(service, moved, host, "buy straw door new")
        pigs_of(service).choose(pigs[1], {"hat": 3})
        newer = {moved.id, pigs[1], *lay(hosting, 1)}
        service.delete(deleted.id, its_host)
        pigs_of(service).delete(pigs[2])
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")  # No page is then unused.
    whole, good, fewest_pigs = stored(file), file.parent.rename("good"), 8
    for start in range(0, (good / file.name).stat().st_size, PAGE):
        shutil.copytree(good, file.parent)
        zero(file, start)
        with pytest.raises(NeedsRepair):
            Database(file.parent)
        said = run("repair")
        Database(file.parent).close()
        kept = stored(file)
        harmed = {it for it in whole if kept.get(it) != whole[it]}
        assert kept.keys() <= whole.keys()
        assert not has_copy or harmed <= newer
        assert said.status == (1 if said.err else 0)
        assert start == 0 or {it for it in harmed if it not in said.err} == set()
        assert said.err or not harmed
        if len(kept.keys() & pigs) > 0:
            fewest_pigs = min(fewest_pigs, len(kept.keys() & pigs))
        shutil.rmtree(file.parent)
    assert fewest_pigs == 8 if has_copy else 4 <= fewest_pigs < 8


@pytest.mark.parametrize("column", ["options", "chairs", "settings", "summary"])
def test_a_damaged_row_costs_only_its_table(file, column):
    with closing(Hosting(file.parent)) as hosting:
        hurt, *_ = lay(hosting, 3)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(f"UPDATE tables SET {column} = ? WHERE id = ?", ('{"a\0\0', hurt))
    assert_refused_and_untouched(file, "is damaged")
    saved = run("backup", "rest.sqlite")
    # A summary can be worked out again.
    count, is_lost = (3, False) if column == "summary" else (2, True)
    assert (saved.status, f"The table {hurt} is damaged" in saved.err) == (is_lost, is_lost)
    assert saved.out == f"Copied {count} tables and 0 pigs to rest.sqlite.\n"


@pytest.mark.parametrize("cut", [100, 1000, 5000])
def test_a_file_that_lost_its_end_restores_the_rest_and_names_what_is_lost(file, cut):
    with closing(Hosting(Path("old").absolute())) as hosting:
        laid = lay(hosting, 40)
    old = Path("old", file.name)
    old.write_bytes(old.read_bytes()[:-cut])
    restored, kept = run("restore", old), listed(file.parent)
    assert (restored.status, len(kept) >= 25) == (kept != laid, True)
    assert {it for it in laid if it in restored.err} == laid - kept


@pytest.mark.parametrize("harm", ["none", "a page", "all"])
def test_the_daily_copies_of_version_3_repair_and_bring_back_nothing_deleted(file, harm):
    with ZipFile(Path(__file__).with_name("version_3_copies.zip")) as left:
        left.extractall(file.parent)
    whole = stored(file)
    with closing(sqlite3.connect(file)) as connection:
        (root,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'")
    if harm == "all":
        file.unlink()
    elif harm == "a page":
        zero(file, (root[0] - 1) * PAGE)
    # Those copies do not say whether anything was played after them.
    assert run("repair").status == (harm == "all")
    assert (stored(file), len(whole), len(listed(file.parent))) == (whole, 3, 2)


def holds(now, before):
    """Fields may have been added, at any depth."""
    if isinstance(before, dict):
        return all(name in now and holds(now[name], it) for name, it in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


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
            assert holds(service.table(table_id).state.view(), view)
        assert service.store.place(second) == ([first, second, third], third)
        assert service.store.invitation_to(first).code == facts["code"]
        assert service.caller(facts["guest"]).sits_at(service.table(third)) == (1,)
