"""People's own bots in `simulate` and `compare`."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.terminal import run
from tests.bots import authors
from tests.lab.kernels import StandIn
from threepigs import records

COPYCAT = """
import threepigs

print("loading")

class Clever:
    def __init__(self, seed):
        self._bot = threepigs.bot("random", seed)

    def choose(self, state):
        print("thinking")
        return self._bot.choose(state)
"""
UNLUCKY = """
class Clever:
    def __init__(self, seed):
        self._is_unlucky = seed % 16 == 1

    def choose(self, state):
        if self._is_unlucky and max(state.scores()) > 3:
            {}
        return state.actions()[0]
"""
RACE = ("simulate", "race", "--games", 60, "--seed", 1, "--json", "--bots")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def figures(out):
    result = json.loads(out)
    return [result[key] for key in ("games", "moves", "win_share", "by_seat")]


def test_a_file_and_an_installed_bot_play_in_other_processes_and_print_nothing_into_the_result(
    tmp_path, monkeypatch
):
    authors.write(tmp_path, COPYCAT, "copycat.py")
    authors.install(tmp_path, monkeypatch, {"copy": "copycat:Clever"})
    command = (*RACE, "copycat.py:Clever,Copy,easy", "--jobs")
    words = map(str, (*command, 2))
    done = subprocess.run(
        [sys.executable, "-m", "threepigs", *words], capture_output=True, text=True, check=True
    )
    names = [row["bot"] for row in json.loads(done.stdout)["by_bot"]]
    assert names == ["copycat.py:Clever", "copy", "easy"]
    assert figures(done.stdout) == figures(run(*command, 1).out)
    assert {"loading", "thinking"} <= set(re.findall("loading|thinking", done.stderr))


def test_python_plays_an_own_bot_where_a_kernel_would_play_the_others(tmp_path, monkeypatch):
    StandIn(monkeypatch)
    words = (*RACE, f"{authors.write(tmp_path, COPYCAT)},easy", "--jobs", 1)
    assert json.loads(run(*words).out)["engine"] == "python"
    status, _, err = run(*words, "--engine", "kernel")
    assert status == 2
    assert err.endswith("mybot.py:Clever; use --engine python.\n")


@pytest.mark.parametrize(
    ("fault", "told", "jobs"),
    [
        ("return 1 / 0", "raised ZeroDivisionError: division by zero (mybot.py, line 8).", 2),
        ("return 'take from 9'", "played an illegal move", 1),
        ("raise SystemExit", "raised SystemExit", 1),
    ],
)
def test_a_failure_comes_with_its_record_and_all_the_games_before_it(tmp_path, fault, told, jobs):
    words = (*RACE, f"{authors.write(tmp_path, UNLUCKY.format(fault))},easy")
    status, out, err = run(*words, "--jobs", jobs, "--csv", "games.csv")
    text = Path("bot-failed.pigs").read_text()
    game, seed = map(int, re.match(r"# Game (\d+) of seed 1; .* was (\d+)", text).groups())
    record = records.read(text)
    state = record.replay()
    assert (status, seed % 16, max(state.scores()) > 3) == (2, 1, True)
    assert record.seats[state.to_move].name == "Clever"
    assert game > 3
    assert err.startswith(f"Stopped after {game - 1} of 60 games.\n")
    assert f'"mybot.py:Clever" in seat {state.to_move + 1} {told}' in err
    assert err.endswith("The game up to there is in bot-failed.pigs.\n")
    before = run(*words, "--jobs", 1, "--games", game - 1, "--csv", "before.csv")
    assert (before.status, figures(before.out)) == (0, figures(out))
    assert Path("games.csv").read_text() == Path("before.csv").read_text()


def test_a_failure_in_the_first_game_is_one_line_and_writes_no_sheet(tmp_path):
    bot = authors.write(tmp_path, "class Clever:\n def choose(self, state): pass")
    status, out, err = run(*RACE, f"easy,{bot}", "--jobs", 1, "--csv", "games.csv")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "in seat 2 returned None" in err
    assert not Path("games.csv").exists()


def test_a_bot_that_cannot_be_made_midway_costs_no_games(tmp_path):
    source = UNLUCKY.format("pass").replace("seed % 16 == 1", "1 / (seed % 16 - 1)")
    status, out, err = run(*RACE, f"{authors.write(tmp_path, source)},easy", "--jobs", 1)
    assert (status, 3 <= json.loads(out)["games"] < 60) == (2, True)
    assert "it raised ZeroDivisionError" in err


def test_a_comparison_stops_both_sides_at_the_same_game(tmp_path):
    bot = authors.write(tmp_path, UNLUCKY.format("return None"))
    Path("a.toml").write_text("")
    flags = ("--bots", f"{bot},easy", "--seed", 1, "--jobs", 1, "--json")
    status, out, _ = run("compare", "race", "a.toml", "a.toml", *flags)
    games = int(re.match(r"# Game (\d+)", Path("bot-failed.pigs").read_text())[1]) - 1
    assert (status, [side["games"] for side in json.loads(out)["sides"]]) == (2, [games, games])
