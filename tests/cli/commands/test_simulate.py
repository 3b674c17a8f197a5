import csv
import errno
import json
import os
import re
import select
import shlex
import signal
import subprocess
import sys
from functools import partial
from html import unescape

import pytest

from support.terminal import run
from tests.bots import authors
from tests.lab.kernels import StandIn
from threepigs.lab import Match, match, running

FEW = ("simulate", "race", "--bots", "easy,random", "--games", 3, "--jobs", 1, "--seed", 1)


def simulated(command):
    status, out, err = run("simulate", *command.split(), "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_json_gives_win_shares_in_the_order_of_the_bots():
    result = simulated("chase --bots random,easy --games 4 --seed 1 --jobs 1 --option rounds=6")
    assert (result["games"], result["win_share"]) == (4, [0, 1])
    assert result["moves"] == 4 * result["lengths"]["moves"]["mean"]
    assert result["seconds"] > 0
    assert result["options"]["rounds"] == 6


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    first = simulated("race --bots easy,normal,random --games 12 --jobs 1")
    again = simulated(f"race --bots easy,normal,random --games 12 --jobs 2 --seed {first['seed']}")
    assert first | {"seconds": 0} == again | {"seconds": 0}


def test_the_table_shows_pigs_only_in_a_game_where_they_differ():
    flags = ("--bots", "easy, Easy", "--games", 6, "--jobs", 1, "--seed", 1)
    race, chase = run("simulate", "race", *flags).out, run("simulate", "chase", *flags).out
    assert re.search(r"^seat 2 +[\d.]+% +[\d.]+% to [\d.]+% +6$", race, re.MULTILINE)
    assert "pig" not in race
    assert "strong pig" in chase


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("race --bots easy --games 1", "2 to 4 players"),
        ("chase --bots easy,easy,easy,easy --games 1", "2 to 3 players"),
        ("race --bots easy,nomral --games 1", 'did you mean "normal"'),
        ("race --bots easy,easy --games 1 --engine kernel", "race game has no kernel"),
        ("race --bots easy,easy --games 0", "--games"),
        ("race --bots easy,easy --games 1 --jobs 0", "--jobs"),
        ("race --bots easy,easy --games 1 --option players=3", "3 players, but 2 are seated"),
    ],
)
def test_a_mistake_is_one_sentence(command, reason):
    status, out, err = run("simulate", *command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err


def test_a_kernel_plays_unless_python_is_asked_for(monkeypatch):
    kernel = StandIn(monkeypatch)
    assert "Python engine" in run(*FEW, "--engine", "python").out
    assert not kernel.threads
    assert "compiled kernel" in run(*FEW).out
    assert kernel.threads
    assert json.loads(run(*FEW, "--json").out)["engine"] == "kernel"


def test_without_wasmtime_python_plays_and_says_so(monkeypatch):
    StandIn(monkeypatch, available=False)
    status, out, err = run(*FEW, "--json")
    assert (status, json.loads(out)["engine"]) == (0, "python")
    assert "needs wasmtime" in err
    assert run(*FEW, "--engine", "kernel") == (
        2,
        "",
        "The kernel needs wasmtime, which is missing or cannot be loaded; use --engine python.\n",
    )


def test_the_wait_for_the_compiler_is_told_and_not_timed(monkeypatch):
    clock = running.time.perf_counter
    an_hour_passes = partial(
        monkeypatch.setattr, running.time, "perf_counter", lambda: clock() + 3600
    )
    kernel = StandIn(monkeypatch, compiler=an_hour_passes)
    _, out, err = run(*FEW, "--json")
    assert (err, kernel.expected) == ("Compiling.\n", (["easy", "random"], 3))
    assert 0 < json.loads(out)["seconds"] < 3600


def test_ctrl_c_while_compiling_leaves_an_old_file_as_it_was(monkeypatch, tmp_path):
    StandIn(monkeypatch, compiler=partial(signal.default_int_handler, signal.SIGINT, None))
    (tmp_path / "old.csv").write_text("old")
    assert run(*FEW, "--csv", tmp_path / "old.csv")[:2] == (130, "")
    assert [it.read_text() for it in tmp_path.iterdir()] == ["old"]


def test_a_reports_command_plays_the_same_games_again(tmp_path):
    page, first, again, rules = (tmp_path / it for it in ("a.html", "a.csv", "b.csv", "a.toml"))
    rules.write_text("gentle = true\nspinner.straw = 3")
    first.write_text("to be replaced")
    assert run(*FEW[:-2], "--rules", rules, "--report", page, "--csv", first).status == 0
    code = re.search("<code>(.*)</code>", page.read_text(encoding="utf-8"))[1]
    command = unescape(re.sub("<.*?>", "", code))
    assert command.endswith("--engine python --option gentle=true --option spinner.straw=3")
    assert run(*shlex.split(command)[1:], "--jobs", 1, "--csv", again).status == 0
    assert first.read_text() == again.read_text()
    assert first.read_text().count("\n") == 4


@pytest.mark.parametrize(
    ("flags", "missing", "reason"),
    [
        ("--csv nowhere/games.csv", "", "no such file or directory"),
        ("--csv games.csv --report .", "", "Cannot write ."),
        ("--csv -", "", "name a file"),
        ("--csv --json", "", 'Cannot write to "--json"; name a file'),
        ("--csv same --report ./same", "", "--csv and --report both name same"),
        ("--report page.html", "matplotlib", 'pip install ".[report]"'),
        ("--csv games.csv --cluster 127.0.0.1:0", "distributed", 'pip install ".[cluster]"'),
    ],
)
def test_what_would_waste_a_run_is_refused_before_it(flags, missing, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delattr(Match, "play")
    status, out, err = run(*FEW, *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err
    assert not list(tmp_path.iterdir())


def test_a_bots_own_file_is_not_written_over(tmp_path):
    bot, file = authors.write(tmp_path), tmp_path / "mybot.py"
    status, _, err = run(*FEW, "--bots", f"{bot},{bot}", "--csv", file)
    assert (status, file.read_text()) == (2, authors.FIRST)
    assert err.startswith("--bots and --csv both name")


def test_a_game_that_may_never_end_stops_the_run(monkeypatch):
    monkeypatch.setattr(match, "MOST_MOVES", 20)
    status, out, err = run(*FEW)
    assert (status, out) == (2, "")
    assert err.startswith("Game 1 was not over after 20 moves;")


def test_a_bot_that_cannot_be_made_for_one_game_is_reported_with_its_seed(tmp_path):
    picky = f"{authors.FIRST}    def __init__(self, seed): assert not seed, seed"
    status, _, err = run(*FEW, "--bots", f"easy,{authors.write(tmp_path, picky)}")
    seed = re.search(r"AssertionError: (\d+)", err)[1]
    assert (status, err.endswith(f"Game 1 of seed 1; the bot's seed was {seed}.\n")) == (2, True)


def test_a_full_disk_costs_neither_the_old_file_nor_the_result(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    (sheet := tmp_path / "old.csv").write_text("old")
    status, out, err = run(*FEW, "--csv", sheet)
    assert (status, err) == (2, f"Cannot write {sheet}: no space left.\n")
    assert "3 played" in out
    assert [it.read_text() for it in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_ctrl_c_a_hang_up_or_kill_reports_and_writes_the_games_so_far(name, tmp_path):
    ending = signal.Signals[name]
    command = "-m threepigs simulate race --bots easy,easy --games 100000000 --jobs 2 --json"
    with subprocess.Popen(
        [sys.executable, *command.split(), "--csv", "games.csv", "--report", "page.html"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "100"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        try:
            bar = b""
            while not re.search(rb"[1-9]\d*/100000000", bar):
                assert select.select([process.stderr], [], [], 60)[0]
                more = os.read(process.stderr.fileno(), 4096)
                assert more
                bar += more
            os.killpg(process.pid, ending)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert f"Stopped after {json.loads(out)['games']:,} of 100,000,000".encode() in err
    assert b"Traceback" not in err
    with (tmp_path / "games.csv").open() as sheet:
        rows = list(csv.DictReader(sheet))
    assert [int(row["game"]) - 1 for row in rows] == list(range(json.loads(out)["games"]))
    assert sum(int(row["moves"]) for row in rows) == json.loads(out)["moves"]
    assert "stopped short of 100,000,000" in (tmp_path / "page.html").read_text(encoding="utf-8")
