"""What is particular to opening a PostgreSQL database."""

import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from support.postgres import free_port
from threepigs.tables.errors import CannotOpen
from threepigs.tables.sql.database import Database


def test_commits_are_synced_even_where_the_default_is_not_to(tmp_path, postgres):
    url = f"{postgres.emptied()}?options=-csynchronous_commit%3Doff"
    with closing(Database(tmp_path, url)) as database, database.writing() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_another_programs_database_is_left_alone(tmp_path, postgres):
    with psycopg.connect(postgres.emptied()) as connection:
        connection.execute("CREATE TABLE recipes (name text)")
    with pytest.raises(CannotOpen, match="other program"):
        Database(tmp_path, postgres.url)


def test_processes_may_all_start_at_once_on_an_empty_database(tmp_path, db_url):
    url = db_url or f"sqlite:///{tmp_path}/tables.sqlite"
    script = (
        "import threepigs.tables.sql.postgresql;"
        "from threepigs.tables.sql.database import Database;"
        f"print(flush=True); input(); Database(None, {url!r})"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in processes:
        process.communicate(timeout=60)
    assert [process.returncode for process in processes] == [0, 0]


def test_a_database_that_is_not_running_is_explained_without_its_password(tmp_path):
    url = f"postgresql://ana:secret@127.0.0.1:{free_port()}/pigs?password=secret"
    with pytest.raises(CannotOpen, match="cannot be used") as refusal:
        Database(tmp_path, url)
    assert "secret" not in str(refusal.value)


def test_without_the_extra_the_message_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "threepigs.tables.sql.postgresql", raising=False)
    with pytest.raises(CannotOpen, match=r"\[postgresql\]"):
        Database(tmp_path, "postgresql:///pigs")
