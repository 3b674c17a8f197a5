import io
import os
import re
import signal
import subprocess
import sys
import webbrowser
from contextlib import contextmanager
from dataclasses import replace
from queue import Queue
from types import SimpleNamespace

import pytest
import segno

from support.clients import PATIENCE, client_of, close_code, hear, table_after
from support.server import LAN
from threepigs.cli import main
from threepigs.server import addresses, listening


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("THREEPIGS_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@contextmanager
def serving():
    command = [sys.executable, "-m", "threepigs", "--no-browser", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            url, code = re.search(r"(http://\S+)/#owner=(\S+)", process.stdout.readline()).groups()
            with client_of(SimpleNamespace(url=url)) as api:
                yield process, api, code
        finally:
            process.kill()


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a signal.")
def test_sigterm_and_ctrl_c_both_leave_quietly_with_the_games_saved(data):
    with serving() as (process, api, code):
        assert api.base_url.host == "127.0.0.1"
        key = api.post("/owner", json={"code": code}).json()["key"]
        table = table_after(api)
        position = table.move(0, "roll").json()
        process.terminate()
        assert process.wait(PATIENCE) == 0
        assert {path.name for path in data.iterdir()} == {"copies", "owner.key", "tables.sqlite"}
    with serving() as (process, api, _), replace(table, api=api).live(token=key) as socket:
        assert hear(socket)["table"] == position
        process.send_signal(signal.SIGINT)
        assert (close_code(socket), process.wait(PATIENCE)) == (1012, 0)
        assert process.stdout.read().endswith("Press Ctrl-C to stop.\n")


async def stop_at_once(_):
    pass


def test_lan_prints_the_address_and_its_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(listening, "lan_address", lambda: LAN)
    monkeypatch.setattr(listening.Server, "main_loop", stop_at_once)
    assert main(["--lan", "--no-browser", "--port", "0"]) == 0
    printed, drawing = capsys.readouterr().out, io.StringIO()
    address = re.search(rf"join at (http://{LAN}:\d+)\n", printed)[1]
    segno.make_qr(address, error="m").terminal(drawing, border=2)
    assert drawing.getvalue() in printed


def test_with_no_command_the_browser_opens_at_a_code_of_its_own(data, monkeypatch, capsys):
    opened = Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    monkeypatch.setattr(listening.Server, "main_loop", stop_at_once)
    assert main([]) == 0
    address, _, code = opened.get(timeout=PATIENCE).partition("=")
    printed = capsys.readouterr().out
    assert address.endswith("/#owner")
    assert address in printed
    assert code not in printed
    assert str(data / "tables.sqlite") in printed


def test_a_port_that_is_taken_is_a_mistake(data, capsys):
    with addresses.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert capsys.readouterr().err.startswith(f"Port {port} is already in use;")
    assert not data.exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--port", "70000"], "65535"),
        (["--limit", "tables_per_our=5"], 'did you mean "tables_per_hour"?'),
        (["--limit", "name_length=41"], "from 1 to 40"),
        (["--limit", "body_bytes"], "whole number"),
        (["--trust-proxy", "*"], "give an IP address"),
        (["--port", "0", "--public-url", "pigs.test"], "must be like https://"),
        (["--host", "a..b"], 'Cannot listen on "a..b"'),
        (["--port", "0", "--db", "games.sqlite"], "sqlite:///games.sqlite"),
    ],
)
def test_a_bad_flag_is_one_sentence(capsys, flags, words):
    assert main(["serve", *flags]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_data_folder_that_is_a_file_is_a_mistake(data, capsys):
    data.write_text("")
    assert main(["serve", "--port", "0"]) == 2
    assert str(data) in capsys.readouterr().err
